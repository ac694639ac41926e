#pragma once

#include "graph/edit.h"

#include <functional>

namespace frisket {

enum class Severity { Error, Warning, Note };

struct Fix {
    QString title;
    std::function<void(EditBuilder&)> make;
};

/// Several fixes as one.
[[nodiscard]] Fix together(const QString& title, std::vector<Fix> fixes);

struct Diagnostic {
    QString code;
    Severity severity;
    QString node; ///< Empty if it is about the whole graph.
    QString what;
    QString why;
    QString remedy;
    std::optional<Fix> fix{};

    [[nodiscard]] QString message() const { return what + ' ' + why + ' ' + remedy; }
};

/// A diagnostic of a code from the table in diagnostic.cpp, which gives its reason and remedy.
[[nodiscard]] Diagnostic diagnostic(const QString& code, const QString& node, const QString& what,
                                    std::optional<Fix> fix = {});
[[nodiscard]] QStringList diagnosticCodes();

/// Its name in JSON.
[[nodiscard]] QString severityCode(Severity severity);

} // namespace frisket
