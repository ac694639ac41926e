// A frame at one time, with every number worked out. Analysis starts here.
#pragma once

#include "frame/frame.h"
#include "graph/graph.h"

#include <QSize>

namespace frisket {

/// What a frame is drawn for.
struct View {
    Scene scene;
    QSize size{1280, 720};
    double time = 0;

    /// The camera and the lights: what every chain starts from.
    [[nodiscard]] fx::Pass basePass() const;
    bool operator==(const View&) const = default;
};

struct FlatPart {
    const Part* part;
    glm::mat4 placement;
    glm::vec4 color;
    float specular;
};

/// The nodes that made an fx::Pass what it is.
struct PassSources {
    std::vector<NodeRef> clipPlanes;
    NodeRef color = noNode;
    NodeRef mirror = noNode;   ///< The last transform that reversed handedness.
    glm::mat4 beforeMirror{1}; ///< The model matrix just upstream of it,
    glm::mat4 afterMirror{1};  ///< and just downstream.
    NodeRef lights = noNode;
};

struct FlatStep {
    const Step* step;
    QString id;
    State state;
    fx::Pass pass;
    PassSources sources;
    std::vector<FlatPart> parts;

    [[nodiscard]] bool isPass() const { return step->kind == Step::Kind::Pass; }
    [[nodiscard]] NodeRef setBy(Setting setting) const { return step->chain.setBy[setting]; }
};

[[nodiscard]] FlatPart flatten(const Part& part, Evaluator& evaluate);

/// The result points into `frame`.
[[nodiscard]] std::vector<FlatStep> flatten(const Frame& frame, const View& view);

/// Whether the steps begin by clearing every buffer whole, so that no earlier frame shows.
[[nodiscard]] bool startsAfresh(const std::vector<FlatStep>& steps);

} // namespace frisket
