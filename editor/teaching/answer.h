#pragma once

#include "analysis/mismatch.h"
#include "analysis/parting.h"
#include "teaching/goal.h"

namespace frisket {

/// A student's graph on the teacher's scene. Lessons, Check and the marks all judge through it.
/// Its functions throw an Error for a graph that can't run.
class Answer {
public:
    /// How it looks from one view, with the constants that are free made the goal's.
    struct Look {
        const Goal& goal;
        Take take;
        std::vector<int> paired; ///< The goal's layer for each of the take's, or -1.
        Restyled restyled;
        bool isRestyled = true; ///< False if its own constants came closer.
        QImage picture{};
        std::optional<Mismatch> wrong{};

        [[nodiscard]] bool isRight() const { return wrong->isSlight(); }
    };

    Answer(Easel& easel, const Graph& student, const Graph& teacher);

    /// It leaves that picture drawn in the easel.
    [[nodiscard]] std::unique_ptr<Look> look(const Goal& goal);
    /// Why its most telling pixel differs. Nothing if the goal holds too little to say.
    [[nodiscard]] std::optional<Parting> why(const Look& look);
    /// The pixels that are wrong whatever its lighting and blending. It uses up the look's steps.
    [[nodiscard]] Mismatch wrongInTechnique(Look& look);

    [[nodiscard]] const Graph& graph() const { return m_graph; }
    [[nodiscard]] const CompiledGraph& compiled() const { return *m_compiled; }
    /// What was left out, and why.
    [[nodiscard]] const QStringList& remarks() const { return m_remarks; }

private:
    void leaveOutOwnObjects(Take& take, const Goal& goal);

    Easel& m_easel;
    const Graph& m_teacher;
    QStringList m_remarks;
    Graph m_graph;
    std::shared_ptr<const CompiledGraph> m_compiled;
};

} // namespace frisket
