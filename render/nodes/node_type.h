// How a node type is described. The reader, the compiler, the canvas, the inspector and the node
// reference all work from these descriptions.
#pragma once

#include "base/limits.h"
#include "frame/settings.h"
#include "model/graph.h"

namespace frisket {

struct Number;
class Arguments;
class ChainEditor;
class Summary;
struct Geometry;
struct TextureSource;

/// Input is what the list of a subgraph takes: any Input node.
enum class Wire { Order, Geometry, State, Number, Vector, Input, Framebuffer, Texture };

struct Port {
    QString name;
    Wire wire;
    bool takesList = false;
    bool drivesParameter = false;
    QString title{}; ///< Shown in place of the name, if given.

    [[nodiscard]] const QString& shownName() const { return title.isEmpty() ? name : title; }
};

struct Range {
    double low = -limits::magnitude;
    double high = limits::magnitude;
};

struct Parameter {
    enum class Kind {
        Switch,
        Integer,
        Mask,
        Real,
        Vector,
        Color,
        Choice,
        Flags,
        Path,
        Table,
        Code,
        Text,
        Name, ///< One line of text.
        Subgraph,
        List,         ///< Up to `columns` of the choices, in any order.
        NamedNumbers, ///< Each name is also a port.
        NamedWords,
        Names ///< Any number of any names.
    };

    QString name;
    Kind kind;
    Value initial;
    QString help;
    Range allowed{};       ///< A file with a number outside this is refused.
    double step = 0.1;     ///< How far one notch of the editor moves a number.
    QStringList choices{}; ///< For a Path, the built-in names.
    QString follows{};     ///< While this choice is empty, it has that parameter's value.

    int columns = 0; ///< For a Table or a List.
    bool drivable = true;
    /// The GL state that gets its value: one setting for each of its numbers, or several that all
    /// get its one number. The importer reads this the other way.
    std::vector<Setting> settings{};
    QString title{};            ///< Words for the name. The catalogue fills them in.
    QStringList choiceTitles{}; ///< For Flags whose choices are not GL's own names.

    [[nodiscard]] const QString& shownName() const { return title.isEmpty() ? name : title; }
    /// How many numbers it holds.
    [[nodiscard]] int size() const;
    /// The kind of wire that can drive it, if one can.
    [[nodiscard]] std::optional<Wire> wire() const;
};

enum class Role {
    Clear,
    Pass,
    Blit,
    Output,
    Geometry,
    State,
    Resource, ///< A framebuffer or a texture.
    Value,
    Repeat,
    EndRepeat,
    Interface,
    Annotation
};

struct NodeType {
    QString name;
    QString title;
    QString category{};
    QString help;
    QString glCall{};
    Role role = Role::State;
    std::vector<Port> inputs{{ports::state, Wire::State}};
    std::vector<Port> outputs{{ports::state, Wire::State}};
    std::vector<Parameter> parameters{};
    /// The settings in a line or two, for the node's face.
    QString (*summary)(const Summary&) = nullptr;
    /// What a state node does to its chain, beyond giving its parameters to their settings.
    void (*apply)(const Arguments&, ChainEditor&) = nullptr;
    /// What a geometry node is.
    Geometry (*geometry)(const Arguments&) = nullptr;
    /// What a value node gives: one number, or four.
    std::vector<Number> (*value)(const Arguments&) = nullptr;

    /// What a resource node gives on its output of this name. For a framebuffer, only that member
    /// of the result counts.
    TextureSource (*resource)(const Arguments&, const QString& output) = nullptr;

    /// Throws std::out_of_range if it has none of that name, which is a mistake in the caller.
    [[nodiscard]] const Parameter& parameter(const QString& parameterName) const;
    /// For a name that may be no parameter's, such as one from a file. Null if it is none.
    [[nodiscard]] const Parameter* findParameter(const QString& parameterName) const;
};

} // namespace frisket
