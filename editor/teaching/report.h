// What the teacher gets.
#pragma once

#include "teaching/rows.h"

namespace frisket {

/// What the solution gets.
struct Answers {
    QString title;
    Marks full{};
    std::vector<QByteArray> goals{}; ///< A PNG for each view. Those are the first criteria.
};

/// A value that a spreadsheet takes as it is.
[[nodiscard]] QString csvCell(QString text);

[[nodiscard]] QByteArray marksCsv(const Answers& answers, const std::vector<Row>& rows);
[[nodiscard]] QByteArray marksHtml(const Answers& answers, const std::vector<Row>& rows);

} // namespace frisket
