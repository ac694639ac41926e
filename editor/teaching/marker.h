#pragma once

#include "teaching/answer.h"
#include "teaching/marks.h"

namespace frisket {

/// Judges graphs by what they draw, in the current context. docs/grading.md has the rules.
class Marker {
public:
    enum class Feedback { None, Full };

    /// The solution's asset paths are absolute. Throws an Error if it can't serve as one.
    explicit Marker(Graph solution);

    /// A graph that can't run gets a fault.
    [[nodiscard]] Marks mark(const Graph& submission, Feedback feedback = Feedback::Full);

    /// Throws an Error if it breaks the task's own rules.
    [[nodiscard]] Marks markSolution();

    [[nodiscard]] const Task& task() const { return *m_solution.scene.task; }
    [[nodiscard]] const std::vector<Goal>& goals() const { return m_goals; }
    [[nodiscard]] Easel& easel() { return m_easel; }

private:
    /// One of the solution's passes.
    struct Region {
        /// For each view, the pixels that would be otherwise without it.
        std::vector<Mismatch> pixels;
        bool paints = false;
        bool readsStencil = false;
    };
    struct Seen;

    void findVeils();
    [[nodiscard]] Marks judge(const Graph& submission, Feedback feedback);
    [[nodiscard]] double earnedIn(std::size_t view, const Seen& seen) const;
    [[nodiscard]] double earnedBy(std::size_t part, const std::vector<Seen>& seen) const;

    void chargeForMissingPass(Marks& marks, const std::vector<Seen>& seen) const;

    Graph m_solution;
    Easel m_easel;
    Preview m_checks;
    std::vector<Goal> m_goals;
    std::vector<int> m_drawn;      ///< For each view, how many pixels are not background.
    std::vector<Region> m_regions; ///< For each part.
};

} // namespace frisket
