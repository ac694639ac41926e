// Marks a class. Each graph is drawn by a worker process, which is killed if it hangs.
#pragma once

#include "base/stop.h"
#include "teaching/rows.h"

#include <functional>

namespace frisket {

struct Batch {
    QString assignment;
    QString input; ///< A folder, a zip or one file.
    QString output;
    QString program; ///< Frisket itself, whose `grade-worker` runs serveGrading().
    QString gradebook{};
    QString column{};
    /// If given, all of the input is one student's, and results.json has their score out of these.
    std::optional<double> gradescopePoints{};
    /// Called from other threads, one at a time.
    std::function<void(const QString& file, const Marks& marks, int done, int total)> progress =
        [](const QString&, const Marks&, int, int) {};
    Stop stop{};
};

struct Graded {
    std::vector<Row> rows;
    QStringList warnings{};
};

/// Writes marks.csv, report.html and the feedback, and what else is asked for. Throws an Error for
/// bad input, or if stopped, and then has written nothing.
Graded grade(const Batch& batch);

/// Answers each graph on standard input with its marks on standard output, a line each.
void serveGrading(const QString& assignment);

} // namespace frisket
