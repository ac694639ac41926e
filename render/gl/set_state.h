#pragma once

#include "frame/gl_calls.h"

namespace frisket {

/// Makes one call in the current context.
void issue(GlFunction function, const double* arguments);

/// Sets all of the state, whatever the context held.
void setState(const State& state);

} // namespace frisket
