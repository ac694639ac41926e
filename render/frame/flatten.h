// A frame at one time, with every number worked out. Analysis starts here.
#pragma once

#include "frame/frame.h"
#include "model/graph.h"

#include <QSize>

#include <climits>
#include <map>

namespace frisket {

/// What a frame is drawn for.
struct View {
    Scene scene;
    QSize size{1280, 720};
    double time = 0;
    int longestSide = INT_MAX; ///< Of a framebuffer. The editor lowers it while a loop runs away.

    /// The camera and the lights: what every chain starts from.
    [[nodiscard]] ShaderState baseShading() const;
    [[nodiscard]] Evaluator evaluator(const Frame& frame) const;
    [[nodiscard]] Surface surface(const Frame& frame, FramebufferRef framebuffer) const;
    /// Why GL refuses this blit between these two, or nothing.
    [[nodiscard]] QString refusal(const Frame& frame, const BlitStep& blit, FramebufferRef from,
                                  FramebufferRef to) const;
    bool operator==(const View&) const = default;
};

struct FlatPart {
    const Part* part;
    glm::mat4 placement;
    glm::vec4 color;
    float specular;
    int volumeLight = 0;
    float volumeLength = 0;
};

/// The nodes that set the parts of a ShaderState, for explanations and findings.
struct ShadingSources {
    struct Clip {
        NodeRef node;
        glm::mat4 space; ///< The model matrix just upstream of it.
    };

    /// A sampler's texture, for the round that the step is in.
    struct Texture {
        NodeRef sampler;
        Attachment attachment;
        QString image; ///< If it is no attachment.
    };

    std::vector<Clip> clipPlanes;
    std::map<std::string, Texture> textures; ///< By the names of ShaderState::samplers.
    std::map<std::string, NodeRef> uniforms;
    NodeRef growth = noNode;
    NodeRef color = noNode;
    bool colorIsDriven = false;
    NodeRef alphaTest = noNode;
    NodeRef shader = noNode;       ///< A Shader or a Program node.
    NodeRef missingLight = noNode; ///< A node that names a light which the scene lacks.
    /// What the last transform that reversed handedness does, in the world.
    glm::mat4 mirroring{1};
};

struct FlatStep {
    const Step* step;
    QString id; ///< Its node's instance, and its round of each repeat that it is in: "mark[2]".
    std::vector<int> rounds;
    State state;
    ShaderState shading; ///< Its samplers have no textures: `sources` names those.
    ShadingSources sources;
    std::vector<FlatPart> parts;
    FramebufferRef target = theWindow;
    FramebufferRef source = theWindow; ///< What a blit reads.
    /// GL does nothing for it: a framebuffer is incomplete, or the blit is one that it refuses.
    bool isRefused = false;

    [[nodiscard]] bool isClear() const { return step->isClear(); }
    [[nodiscard]] bool isPass() const { return step->isPass(); }
    [[nodiscard]] NodeRef setBy(Setting setting) const { return step->chain.setBy[setting]; }
};

/// 1 if the matrix keeps handedness, -1 if it mirrors, and 0 if it flattens.
[[nodiscard]] int handedness(const glm::mat4& matrix);

[[nodiscard]] FlatPart flatten(const Part& part, Evaluator& evaluate);

/// The result points into `frame`. Throws an Error if a driven repeat or a carried chain goes
/// beyond a limit.
[[nodiscard]] std::vector<FlatStep> flatten(const Frame& frame, const View& view);

/// By node and parameter.
using LiveValues = std::map<QString, NamedNumbers>;

/// What wires give to parameters, in these rounds of the repeats that a step is in. Other repeats
/// are in their first round. Of a subgraph's uses, the first counts.
[[nodiscard]] LiveValues liveValues(const Frame& frame, const View& view, NodeRef step = noNode,
                                    const std::vector<int>& rounds = {});

/// Whether the step can change the attachment, which may be one that its target shares.
[[nodiscard]] bool changes(const Frame& frame, const FlatStep& step, const Attachment& attachment);

/// Whether each buffer is cleared or copied over whole before anything else uses it, so that no
/// earlier frame shows.
[[nodiscard]] bool startsAfresh(const Frame& frame, const std::vector<FlatStep>& steps);

} // namespace frisket
