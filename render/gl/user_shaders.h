#pragma once

#include "base/error.h"
#include "frame/frame.h"
#include "runtime/renderer.h"

#include <algorithm>
#include <map>

namespace frisket {

/// Tries out the GLSL of a frame's Shader and Program nodes, and remembers each node's last that
/// compiled.
class UserShaders {
public:
    explicit UserShaders(fx::Renderer& renderer) : m_renderer(renderer) {}

    void review(const Frame& frame);

    /// From now on, loops run for as long as they do in exported code. Until then they are bounded,
    /// so that a half-typed one can't hang the editor or the GPU.
    void runLoopsToTheirEnd() { m_boundsLoops = false; }

    /// What to draw with for GLSL of the frame last reviewed: its node's last version that
    /// compiled, with its loops bounded, or null.
    [[nodiscard]] const fx::Shader* usable(const fx::Shader* shader) const
    {
        return m_shaders.standIn(shader);
    }
    [[nodiscard]] const fx::Program* usable(const fx::Program* program) const
    {
        return m_programs.standIn(program);
    }

    /// Lets a probe's renderer drop the programs of GLSL that no node has any more.
    void prune(fx::Renderer& renderer) const;

    /// For a change of graph, whose nodes may have the same ids.
    void forgetLastGood()
    {
        m_shaders.lastGood.clear();
        m_programs.lastGood.clear();
    }

    /// That frame's errors. Each has lines such as "fragment, line 3: …".
    [[nodiscard]] const std::vector<Error>& faults() const { return m_faults; }

    /// Reviews the frame, and throws its first error.
    void require(const Frame& frame);

private:
    template <class Glsl>
    struct Shelf {
        struct Trial {
            QString errors;
            std::shared_ptr<const Glsl> usable;
        };
        std::map<Glsl, Trial> tried;
        std::map<QString, std::shared_ptr<const Glsl>> lastGood; ///< By node.
        std::map<const Glsl*, std::shared_ptr<const Glsl>> standIns;

        [[nodiscard]] const Glsl* standIn(const Glsl* glsl) const
        {
            const auto found = standIns.find(glsl);
            return found == standIns.end() ? glsl : found->second.get();
        }
        [[nodiscard]] bool needs(const Glsl& glsl) const
        {
            const auto isIt = [&](const auto& entry) {
                return entry.second && *entry.second == glsl;
            };
            return std::ranges::any_of(standIns, isIt) || std::ranges::any_of(lastGood, isIt);
        }
    };

    template <class Glsl>
    void review(Shelf<Glsl>& shelf, const Glsl& glsl, const QString& node, QString errors);
    [[nodiscard]] QString errorsIn(const fx::Shader& shader);
    [[nodiscard]] QString errorsIn(const fx::Program& program);

    fx::Renderer& m_renderer;
    bool m_boundsLoops = true;
    Shelf<fx::Shader> m_shaders;
    Shelf<fx::Program> m_programs;
    std::vector<Error> m_faults;
};

} // namespace frisket
