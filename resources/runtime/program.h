#pragma once

#include "handle.h"

#include <stdexcept>
#include <string>

namespace fx {

/// Carries the GLSL compiler's log.
struct ShaderError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Compiles and links two GLSL 3.30 sources, which have no #version line. Throws ShaderError.
[[nodiscard]] Handle linkProgram(const std::string& vertex, const std::string& fragment);

} // namespace fx
