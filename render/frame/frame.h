// A compiled graph: the clears and draws that reach the output, each with its whole state.
#pragma once

#include "frame/methods.h"
#include "frame/state.h"

#include <optional>
#include <variant>

namespace frisket {

/// An index into Frame::operations.
using OperationRef = int;
inline constexpr OperationRef noOperation = -1;

/// A call on fx::Pass. Chains that fan out share their upstream calls, so these form a tree.
struct Operation {
    const Method* method;
    Numbers arguments;
    OperationRef previous;
    NodeRef node;
};

/// What a chain of state nodes comes to.
struct Chain {
    PerSetting<Number> values;
    PerSetting<NodeRef> setBy;
    OperationRef last = noOperation;

    Chain();
};

/// The arguments of fx::place.
struct Placement {
    Numbers position;
    Numbers rotation;
    Numbers size;
};

/// One mesh, drawn once.
struct Part {
    NodeRef node = noNode;
    QString shape;
    QString texture;
    Numbers color;
    Number specular;
    std::vector<Placement> placements; ///< Outermost first.
};

/// What a pass draws: the geometry node wired to it, with its groups expanded.
struct Drawable {
    NodeRef node;
    std::vector<Part> parts;
};

struct Step {
    enum class Kind { Clear, Pass };

    Kind kind;
    NodeRef node;
    Chain chain;
    std::uint32_t buffers = 0; ///< For a clear, glClear's bits.
    int drawable = -1;         ///< For a pass, an index into Frame::drawables, or -1.

    [[nodiscard]] bool clears(Buffer buffer) const
    {
        return (buffers & static_cast<std::uint32_t>(buffer)) != 0;
    }
};

struct NodeName {
    QString id;
    QString name; ///< The label, or else the id.
};

struct Frame {
    std::vector<Step> steps;
    std::vector<Operation> operations;
    std::vector<Drawable> drawables;
    Expressions expressions;
    std::vector<NodeName> nodes;

    /// Empty for noNode.
    [[nodiscard]] QString id(NodeRef node) const { return node < 0 ? QString() : nodes[node].id; }
};

inline Chain::Chain()
{
    const State& start = State::chainStart();
    std::copy(start.items.begin(), start.items.end(), values.items.begin());
    setBy.items.fill(noNode);
}

} // namespace frisket
