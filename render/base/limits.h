// What Frisket refuses to go beyond. docs/file-format.md lists these.
#pragma once

namespace frisket::limits {

inline constexpr int fileMebibytes = 32;
/// A longer listing is imported, but the graph doesn't keep it.
inline constexpr int keptListingCharacters = 1 << 20;
inline constexpr int nodes = 50'000;
inline constexpr int draws = 100'000;
inline constexpr int steps = 250'000;
inline constexpr int computations = 2'000'000;
inline constexpr int nestedRepeats = 16;
inline constexpr int nestedSubgraphs = 100;
/// Of all the loops of a user's shader together, for one vertex or fragment, in the editor.
inline constexpr int shaderRounds = 4'096;
inline constexpr int expandedNodes = 200'000;
inline constexpr int triangles = 5'000'000;
inline constexpr int modelMebibytes = 1'024;
inline constexpr int modelSeconds = 120;
inline constexpr int pixelsASide = 8'192;
/// Of all its frames together.
inline constexpr int gifMegapixels = 500;
inline constexpr int movieMebibytes = 1'024;
inline constexpr int framebuffers = 64;
/// Of all a graph's framebuffers together.
inline constexpr int framebufferMebibytes = 1'024;
inline constexpr int shaderMebibytes = 1;
/// How many Matrix Uniform nodes can lie one behind another's `from` input.
inline constexpr int nestedMatrices = 16;
inline constexpr int canvasExtent = 100'000'000;
/// Numbers must fit a float with room to spare.
inline constexpr double magnitude = 1e30;

} // namespace frisket::limits
