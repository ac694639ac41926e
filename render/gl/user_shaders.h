#pragma once

#include "base/error.h"
#include "frame/frame.h"

#include <runtime/renderer.h>

namespace frisket {

/// Tries out the GLSL of a frame's shader nodes, and remembers each node's last that compiled.
class UserShaders {
public:
    explicit UserShaders(fx::Renderer& renderer) : m_renderer(renderer) {}

    void review(const Frame& frame);
    /// For a shader of the frame last reviewed: itself, its node's last good one, or null.
    [[nodiscard]] const fx::Shader* usable(const fx::Shader* shader) const;
    /// That frame's errors. Each has lines such as "fragment, line 3: …".
    [[nodiscard]] const std::vector<Error>& faults() const { return m_faults; }
    /// Reviews the frame, and throws its first error.
    void require(const Frame& frame);

private:
    const QString& errorsIn(const fx::Shader& shader);

    fx::Renderer& m_renderer;
    std::map<fx::Shader, QString> m_tried;
    std::map<QString, std::shared_ptr<const fx::Shader>> m_lastGood;
    std::map<const fx::Shader*, const fx::Shader*> m_standIns;
    std::vector<Error> m_faults;
};

/// Throws an Error for the first shader that isn't also GLSL ES 3.00. A driver that can't compile
/// that language can't tell, and refuses none.
void requireEsShaders(const Frame& frame);

} // namespace frisket
