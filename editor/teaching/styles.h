// The constants that a brief leaves free. An answer is drawn with the solution's in place of its
// own, so that only its technique can differ.
#pragma once

#include "teaching/pictures.h"

#include <deque>

namespace frisket {

/// Those of one of the solution's layers, beside its colour.
struct Style {
    bool fixesColor = false; ///< The teacher says that the colour and its alpha count.
    bool fixesWidth = false;
    bool overridesColor = false;
    bool isVeil = false; ///< Another pass is seen only through it.
    float specular = 0;
    std::optional<QString> texture{}; ///< Unless it is a file.
    glm::vec3 ambient{0};
    float growth = 0;
    float enlargement = 1;
    double lineWidth = 1;
    std::map<std::string, std::vector<float>> uniforms{}; ///< The exposed ones, and colours.
};

/// In `exact`, it stands for every node.
inline constexpr QStringView allNodes = u"all";

/// One for each of the take's layers. The nodes in `exact` set constants that count.
[[nodiscard]] std::vector<Style> stylesOf(const Take& take, const Graph& solution,
                                          const QStringList& exact);

/// An answer's steps with other constants.
class Restyled {
public:
    /// `paired` has the goal's layer for each of the answer's, or -1.
    Restyled(const Take& answer, const std::vector<int>& paired, const std::vector<Layer>& goal,
             const std::vector<Style>& styles);
    /// It also takes the solution's lighting and blending, and the constants that count. What can
    /// still differ is what is drawn where.
    void takeLooksOf(const std::vector<FlatStep>& solution);

    [[nodiscard]] const std::vector<FlatStep>& steps() const { return m_steps; }
    /// Whether the last change gave any step another value.
    [[nodiscard]] bool hasChanged() const { return m_hasChanged; }

private:
    struct Pair {
        const Layer* own;
        const Layer* goal;
        const Style* style;
    };

    template <class T>
    void set(T& value, const T& wanted);
    void takeColors(const std::vector<Pair>& ofStep, bool evenIfFixed);
    void takeWidths(const Pair& pair, bool evenIfFixed);
    void takeSurface(const Pair& pair);

    std::vector<FlatStep> m_steps;
    std::deque<Part> m_parts;
    std::map<int, std::vector<Pair>> m_pairs; ///< By the answer's step.
    bool m_hasChanged = false;
};

} // namespace frisket
