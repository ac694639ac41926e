// A compiled graph: the clears and draws that reach the output, each with its whole state.
#pragma once

#include "frame/framebuffers.h"
#include "frame/methods.h"
#include "frame/state.h"

#include <functional>
#include <memory>
#include <optional>
#include <variant>

#include <runtime/geometry.h>

#include <QStringList>

namespace frisket {

/// An index into Frame::operations.
using OperationRef = int;
inline constexpr OperationRef noOperation = -1;

/// What a call on ShaderState takes besides numbers.
namespace binding {

struct Program {
    fx::Program program;
    QString fault{}; ///< Why one of its files can't be read.
};

struct Uniform {
    std::string name;
};

/// A product of another chain's matrices, as a uniform.
struct Matrix {
    std::string name;
    OperationRef from;
    bool projection;
    bool view;
    bool model;
};

struct Sampler {
    std::string name;
    TextureSource texture;
    fx::Sampling sampling;
};

} // namespace binding

using Binding = std::variant<binding::Program, binding::Uniform, binding::Matrix, binding::Sampler>;

/// What an Operation needs from whoever runs the frame.
struct Surroundings {
    Evaluator& evaluate;
    std::function<const fx::Texture*(const TextureSource&)> texture;
};

/// A call on ShaderState. Chains that fan out share their upstream calls, so these form a tree.
struct Operation {
    const Method* method; ///< Null if there is a binding.
    Numbers arguments;
    OperationRef previous;
    NodeRef node;
    std::shared_ptr<const fx::Shader> shader{}; ///< A Shader node's GLSL, set with the call.
    std::shared_ptr<const Binding> binding{};

    /// Whether it stands for the ShaderState that a repeat carries, and is no call.
    [[nodiscard]] bool isCarried() const { return !method && !binding; }
    template <class Kind>
    [[nodiscard]] const Kind* binds() const
    {
        return std::get_if<Kind>(binding.get());
    }
    [[nodiscard]] const fx::Program* program() const;
    /// The end of the other chain that it reads, if it reads one.
    [[nodiscard]] OperationRef other() const;

    /// `read` is the ShaderState after other().
    void apply(ShaderState& shading, const ShaderState& read, const Surroundings& around) const;
};

/// The state at the end of a chain of state nodes, and the node that set each value.
struct ChainState {
    PerSetting<Number> values;
    PerSetting<NodeRef> setBy;
    OperationRef last = noOperation;
    FramebufferChoice target{};
    NodeRef targetSetBy = noNode;
    Numbers scissorFractions{}; ///< The scissor's box, if it is given as fractions of the target.
    int nestedMatrices = 0;

    ChainState();
};

/// The arguments of fx::place or, if `plane` is given, of fx::onPlane.
struct Placement {
    Numbers position;
    Numbers rotation;
    Numbers size;
    Numbers plane{};
    NodeRef node = noNode;
};

struct MeshSource {
    enum class Kind { Shape, File, FittedFile, Arrays, Inline };

    Kind kind = Kind::Shape;
    QString name; ///< The shape's name, the file's path, or a hash of the inline data.
    std::shared_ptr<const fx::MeshData> data{};
    QStringList parts{}; ///< Of a model: the names of what is drawn. Empty for all of it.

    /// 3 for triangles, 2 for lines and 1 for points.
    [[nodiscard]] int corners() const { return data ? data->corners : 3; }
    [[nodiscard]] bool isFile() const { return kind != Kind::Shape && kind != Kind::Inline; }
    [[nodiscard]] std::pair<Kind, QString> key() const { return {kind, name}; }
};

/// The names that stand for a model's file, and need none.
[[nodiscard]] const QStringList& builtInModels();

/// Says that a part is drawn as its mesh's shadow volume, and not as the mesh.
struct Volume {
    NodeRef node;
    Number light;
    bool capped;
    Number length;
};

enum class Space { World, Screen, SquareScreen };

/// One mesh or model, drawn once.
struct Part {
    NodeRef node = noNode;
    MeshSource mesh;
    QString texture;
    Numbers color;
    Number specular;
    std::vector<Placement> placements; ///< Outermost first.
    Space space = Space::World;
    bool isFlat = false; ///< A sheet, such as a quad, and not meant to be closed.
    std::optional<Volume> volume{};
};

/// What a pass draws: the geometry node wired to it, with its groups expanded.
struct Drawable {
    NodeRef node;
    std::vector<Part> parts;
    Numbers indices; ///< The round numbers of the repeats that it may depend on, outermost first.
};

struct ClearStep {
    std::uint32_t buffers = 0; ///< glClear's bits.

    [[nodiscard]] bool clears(Buffer buffer) const
    {
        return (buffers & static_cast<std::uint32_t>(buffer)) != 0;
    }
};

struct PassStep {
    int drawable = -1; ///< An index into Frame::drawables, or -1 if no geometry is wired to it.
};

/// Copies to its chain's target.
struct BlitStep {
    FramebufferChoice from;
    std::uint32_t buffers; ///< As glClear's bits.
    std::uint32_t filter;

    [[nodiscard]] bool copies(Buffer buffer) const
    {
        return (buffers & static_cast<std::uint32_t>(buffer)) != 0;
    }
};

struct Step {
    /// Code that must handle every kind visits this, so that a new kind fails to compile there.
    std::variant<ClearStep, PassStep, BlitStep> kind;
    NodeRef node;
    ChainState chain;

    [[nodiscard]] bool isClear() const { return std::holds_alternative<ClearStep>(kind); }
    [[nodiscard]] bool isPass() const { return std::holds_alternative<PassStep>(kind); }
    [[nodiscard]] const BlitStep* blit() const { return std::get_if<BlitStep>(&kind); }
    [[nodiscard]] bool clears(Buffer buffer) const
    {
        return isClear() && std::get<ClearStep>(kind).clears(buffer);
    }
    /// Whether it clears the buffer, or blits over it.
    [[nodiscard]] bool fills(Buffer buffer) const
    {
        return clears(buffer) || (blit() && blit()->copies(buffer));
    }
    /// The drawable of a pass that has one, and otherwise -1.
    [[nodiscard]] int drawable() const { return isPass() ? std::get<PassStep>(kind).drawable : -1; }
};

/// A setting that goes from one round of a repeat to the next.
struct Carry {
    Setting setting;
    Number variable;
    Number first;
    Number next;
};

struct Repeat {
    NodeRef node;
    Number count;
    Number index;
    std::vector<Carry> carries{};
    // The carried ShaderState, if `carried` is an operation.
    OperationRef carried = noOperation;
    OperationRef first = noOperation;
    OperationRef next = noOperation;
    std::size_t end = 0; ///< The index of its EndRepeat in Frame::items.
};

struct EndRepeat {
    NodeRef node;
    std::size_t begin; ///< The index of its Repeat.
};

struct NodeName {
    QString id;
    QString name; ///< The label, or else the id.
    QString
        instance; ///< The ids of the subgraph uses that it is in, and then its own: "trim1/count".
};

/// A value that the host of an exported effect may set.
struct ExposedValue {
    NodeRef node;
    QString port;
    QString label;
    ArgumentType type; ///< Of each of its numbers: Int, Mask or Float.
    Numbers variables;
    std::vector<double> initial;
};

/// What a wire gives to a parameter.
struct DrivenValue {
    NodeRef node;
    QString port;
    Numbers numbers;
};

struct Frame {
    std::vector<std::variant<Step, Repeat, EndRepeat>> items;
    bool animated = false;
    std::vector<Operation> operations;
    std::vector<Drawable> drawables;
    std::vector<Framebuffer> framebuffers;
    std::vector<ImageSource> images;
    bool hasPrograms = false; ///< Whether the graph has a Program node.
    QStringList shaderFiles;
    std::vector<ExposedValue> exposed; ///< Empty unless it was compiled with Exposed::AsVariables.
    std::vector<DrivenValue> driven;
    PerSetting<bool> settingsRead; ///< Those that some node works out others from.
    Expressions expressions;
    std::vector<NodeName> nodes;

    /// Empty for noNode.
    [[nodiscard]] QString id(NodeRef node) const { return node < 0 ? QString() : nodes[node].id; }
    /// The framebuffer whose depth and stencil this one uses.
    [[nodiscard]] FramebufferRef depthOwner(FramebufferRef framebuffer) const;
    /// Of a framebuffer's node, with the subgraph uses that it is in. Empty for the window.
    [[nodiscard]] QString instanceOf(FramebufferRef framebuffer) const;
    /// An attachment by its name in a file, "glow.color1", or by its framebuffer's alone.
    [[nodiscard]] std::optional<Attachment> findAttachment(const QString& name) const;
    /// The names of every framebuffer's attachments.
    [[nodiscard]] std::map<Attachment, QString> attachmentNames() const;
    /// The box over all of it: 0, 0, its width and its height.
    [[nodiscard]] Numbers wholeOf(const FramebufferChoice& target) const;
};

} // namespace frisket
