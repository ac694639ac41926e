// The lines of the table of marks.
#pragma once

#include "teaching/marks.h"
#include "teaching/submissions.h"

namespace frisket {

struct Row {
    QString file;
    Student student;
    Marks marks;
    bool counts = true;  ///< False if the student has a better one.
    QString choice{};    ///< Says so, if they handed in several.
    QStringList flags{}; ///< For the teacher alone.
};

/// `marks` has those of each submission's files. A student whom the platform names gets one row,
/// for their best file. Other folders may hold several students' work, so each file gets one.
[[nodiscard]] std::vector<Row> rowsOf(const std::vector<Submission>& submissions,
                                      const std::vector<std::vector<Marks>>& marks);

} // namespace frisket
