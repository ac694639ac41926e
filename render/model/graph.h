// A graph as plain values: what a .frisket file holds.
#pragma once

#include "model/names.h"

#include <QPointF>
#include <QString>
#include <QStringList>

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <QSize>
#include <map>
#include <optional>
#include <variant>
#include <vector>

namespace frisket {

using Components = std::vector<double>;
using Rows = std::vector<Components>;
using NamedNumbers = std::map<QString, Components>;
using NamedWords = std::map<QString, QString>;

/// A parameter's value. Integers and masks are whole doubles; a choice is its name.
using Value =
    std::variant<bool, double, Components, QString, QStringList, Rows, NamedNumbers, NamedWords>;

/// Where a wire starts.
struct Source {
    QString node;
    QString port{}; ///< Empty for the node's first output.

    bool operator==(const Source&) const = default;
};

struct Node {
    QString id;
    QString type;
    QString label{};
    bool muted = false;
    std::optional<QPointF> at{};
    std::map<QString, Value> params{};               ///< A missing one has its default.
    std::map<QString, std::vector<Source>> inputs{}; ///< No list is empty.
    bool collapsed = false;
    std::vector<int> lines{}; ///< The lines of the scene's listing that it came from, from 1.
    QStringList exposed{};    ///< The values that an exported effect lets its host set.
    bool folded = false;      ///< It is shown as one node with all that feeds only it.
    bool hasSwitch = false;   ///< An exported web page lets its reader mute it.

    /// The wire into a port that takes one, or null.
    [[nodiscard]] const Source* input(const QString& port) const;
    /// The label, or else the id.
    [[nodiscard]] const QString& name() const { return label.isEmpty() ? id : label; }
    bool operator==(const Node&) const = default;
};

struct Camera {
    glm::dvec3 eye{6, 4, 9};
    glm::dvec3 target{0};
    double fov = 45;
    double zNear = 0.1;
    double zFar = 100;

    bool operator==(const Camera&) const = default;
};

struct Light {
    glm::dvec4 position{3, 5, 2, 0};
    glm::dvec3 color{0.8};

    bool operator==(const Light&) const = default;
};

/// A criterion of an assignment: that the whole picture is right from here.
struct Viewpoint {
    QString name;
    double weight = 1;
    Camera camera{};
    double time = 0;
    std::map<QString, glm::dvec3> moves{}; ///< Added to the positions of geometry, by id.
    bool hidden = false;
    QByteArray goal{};   ///< In the students' copy, a PNG of the solution.
    QByteArray layers{}; ///< There too: what the solution draws where, for Check.

    bool operator==(const Viewpoint&) const = default;
};

/// A criterion of an assignment: that the pixels which one of the solution's passes draws are
/// right.
struct TaskPart {
    QString pass;
    double weight = 1;

    bool operator==(const TaskPart&) const = default;
};

struct Task {
    bool isSolution = false; ///< False in a student's copy.
    QString brief{};
    QStringList hints{};
    QStringList locked{};  ///< Ids.
    QStringList allowed{}; ///< Types of node. Empty for all.
    bool offersFixes = true;
    std::vector<Viewpoint> views{};
    std::vector<TaskPart> parts{};
    QStringList exact{}; ///< The solution's nodes whose colours and widths count.
    QStringList given{}; ///< The ids that the starter has.
    QByteArray scene{};  ///< In the students' copy: the graph that Check takes the scene from.

    bool operator==(const Task&) const = default;
};

/// What a graph keeps of the traced frame that it was made from.
struct Capture {
    /// Something that the graph leaves out or does otherwise.
    struct Note {
        QString code;
        int line; ///< Of the listing.
        QString what;

        bool operator==(const Note&) const = default;
    };

    int frame = 0;
    QSize size{};       ///< Of the program's window.
    QString original{}; ///< A file with the graph as it was captured.
    /// The shares of the pixels that agreed with apitrace's replay, if it gave that buffer.
    std::optional<double> color{};
    std::optional<double> stencil{};
    std::vector<Note> notes{};

    /// Whether the graph is known to have drawn what the program drew.
    [[nodiscard]] bool isFaithful() const
    {
        return color.value_or(0) >= 0.98 && stencil.value_or(1) >= 0.995;
    }
    bool operator==(const Capture&) const = default;
};

/// Everything in a graph but its nodes.
struct Scene {
    QString title;
    QString description;
    Camera camera;
    std::vector<Light> lights{Light{}};
    int stencilBits = 8;
    QString listing; ///< The text that the graph was imported from.
    std::optional<Task> task;
    std::optional<Capture>
        capture; ///< If so, each line of the listing is a call, with its number first.

    bool operator==(const Scene&) const = default;
};

struct Graph {
    Scene scene;
    std::map<QString, Node> nodes; ///< By id.

    [[nodiscard]] const Node* find(const QString& id) const;
    /// The node wired into `port` of `node`, or null.
    [[nodiscard]] const Node* upstream(const Node& node, const QString& port) const;
    bool operator==(const Graph&) const = default;
};

/// Why this camera can't make a picture, or nothing.
[[nodiscard]] std::optional<QString> cameraFault(const Camera& camera);

} // namespace frisket
