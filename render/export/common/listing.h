// The effect as one function: what the code panel shows and the export contains.
#pragma once

#include "compile/compiled_graph.h"
#include "export/common/code_text.h"

#include <QStringList>

namespace frisket {

struct ListingLine {
    QString text;
    QStringList nodes{}; ///< The ids of the nodes that it serves, the main one first.
    QString step{};      ///< The id of the step whose block it is in.
};

using Listing = std::vector<ListingLine>;

/// For a GL with shaders: OpenGL 3.3 core in C++, or WebGL 2 in JavaScript. `params` are as in
/// code::Variables.
[[nodiscard]] Listing shaderListing(const CompiledGraph& compiled, code::Language language,
                                    const QStringList& params = {});

[[nodiscard]] QString toText(const Listing& listing);

} // namespace frisket
