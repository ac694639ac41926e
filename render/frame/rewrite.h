#pragma once

#include "frame/frame.h"

#include <functional>

namespace frisket {

/// The frame with each step replaced by those that `change` gives. A repeat that is left without
/// a step goes too.
[[nodiscard]] Frame withSteps(const Frame& frame,
                              const std::function<std::vector<Step>(const Step&)>& change);

/// The frame without the operations that leave the ShaderState as it was. They keep their places
/// in Frame::operations, but no chain goes through them.
[[nodiscard]] Frame withoutIdleOperations(Frame frame);

/// False if a Shader node's operation gives its chain the value that it has already.
[[nodiscard]] bool changesShaderValue(const Frame& frame, const Operation& shader);
/// False if no Program is upstream of the operation.
[[nodiscard]] bool mayFollowProgram(const Frame& frame, const Operation& operation);

/// The frame with each pass split where its parts go from the world to the screen, or back.
[[nodiscard]] Frame withOneSpaceAPass(const Frame& frame);

} // namespace frisket
