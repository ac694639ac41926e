// What a frame draws, in terms that hold across two graphs whose nodes have nothing in common.
#pragma once

#include "assets/assets.h"

namespace frisket {

/// What the transforms do to an object.
enum class Pose { AsItIs, Mirrored, Flattened, Enlarged, Moved };

/// One clear, one blit, or one object of a pass.
struct Layer {
    enum class Kind {
        Clear,
        Blit,
        Paint,
        Mark ///< A pass that writes no colour.
    };

    int step = 0;
    int part = 0;
    Kind kind = Kind::Clear;
    bool inWindow = true;
    QString id{};     ///< The step's instance.
    QString object{}; ///< The geometry's id.
    QString name{};   ///< The geometry's name.
    glm::vec3 low{0}; ///< Its bounds, before the chain's transforms.
    glm::vec3 high{0};
    glm::vec3 seen{0}; ///< Their centre, as the eye has it.
    bool isFlat = false;
    bool isVolume = false;
    bool hasProgram = false;
    bool isSeeThrough = false;
    Pose pose = Pose::AsItIs;
    unsigned darkLights = 0; ///< A bit for each of the scene's lights that doesn't shine.
    glm::vec4 color{1};

    /// Whether it is the same geometry, or a copy of it.
    [[nodiscard]] bool hasObjectOf(const Layer& other) const;
};

[[nodiscard]] std::vector<Layer> layersOf(const std::vector<FlatStep>& steps, const Frame& frame,
                                          Assets& assets);

/// For each of `own`, the index of the goal's layer that does its job, or -1.
[[nodiscard]] std::vector<int> counterparts(const std::vector<Layer>& own,
                                            const std::vector<Layer>& goal);

/// The factor of a matrix that only scales up a little, alike on each axis. Otherwise 1.
[[nodiscard]] float enlargementOf(const glm::mat4& matrix);

} // namespace frisket
