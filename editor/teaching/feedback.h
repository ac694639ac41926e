// What a student gets. None of it shows another's work or a hidden view.
#pragma once

#include "base/files.h"
#include "teaching/report.h"

namespace frisket {

/// A page for each row, by a name that any system takes. Moodle knows the student by that name.
[[nodiscard]] Files feedbackPages(const Answers& answers, const std::vector<Row>& rows);

/// Gradescope's results.json, out of `points`.
[[nodiscard]] QByteArray gradescopeResults(const Row& row, double points);

} // namespace frisket
