#pragma once

#include "teaching/rows.h"

namespace frisket {

/// Moodle's grading worksheet, or Canvas's gradebook. Every byte stays as it is, but for the cells
/// that get a mark.
class Gradebook {
public:
    /// `column` may be empty. Throws an Error that names the file.
    Gradebook(const QString& path, const QString& column);

    /// `warnings` gets a line for each student whom it doesn't list.
    [[nodiscard]] QByteArray filled(const std::vector<Row>& rows, QStringList& warnings) const;

private:
    struct Cell {
        qsizetype start;
        qsizetype end;
        QString text;
    };
    using Line = std::vector<Cell>;

    void split();
    void readAsCanvas(const QString& column);
    void readAsMoodle(const QString& column);
    [[nodiscard]] QString textAt(std::size_t line, std::size_t column) const;
    [[nodiscard]] QString pointsFor(std::size_t line) const;
    [[nodiscard]] std::optional<std::size_t> lineOf(const Student& student) const;

    QByteArray m_bytes;
    char m_separator = ',';
    std::vector<Line> m_lines;
    Platform m_platform = Platform::Moodle;
    std::size_t m_first = 1; ///< The first student's line.
    std::size_t m_ids = 0;
    std::size_t m_marks = 0;
};

} // namespace frisket
