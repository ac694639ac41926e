// The pieces of the pages about marks. Users' text goes in through `element` and `figure` alone.
#pragma once

#include "teaching/marks.h"

namespace frisket::html {

[[nodiscard]] QString element(const char* tag, const QString& text);
[[nodiscard]] QString figure(const QByteArray& png, const QString& caption);
/// A whole share of 100, rounded down.
[[nodiscard]] QString percent(double share);
[[nodiscard]] QString criteriaTable(const std::vector<Marks::Criterion>& criteria);
/// Its fault, findings and remarks, after these.
[[nodiscard]] QString notesOn(const Marks& marks, const QStringList& first);
/// It fetches nothing and runs no script.
[[nodiscard]] QByteArray page(const QString& title, const QString& body);

} // namespace frisket::html
