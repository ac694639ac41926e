#include "teaching/gradebook.h"

#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/tr.h"

#include <QRegularExpression>

namespace frisket {
namespace {

/// Both platforms write the teacher's own separators, and at most two decimals. 0 if it is none.
double pointsIn(const QString& text)
{
    static const QRegularExpression number(
        R"(^(\d+|\d{1,3}(?:\D\d{3})+(?=[.,]))(?:[.,](\d\d?))?$)");
    static const QRegularExpression separator(R"(\D)");
    const QRegularExpressionMatch match = number.match(text);
    return (match.captured(1).remove(separator) + '.' + match.captured(2) + '0').toDouble();
}

/// A name's words in order, so that "Ruiz, Ana" is "ana_ruiz".
QString wordsOf(const QString& name)
{
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    QStringList words =
        name.normalized(QString::NormalizationForm_C).toCaseFolded().split(gap, Qt::SkipEmptyParts);
    words.sort();
    return words.join(' ');
}

} // namespace

Gradebook::Gradebook(const QString& path, const QString& column)
    : m_bytes(readFile(path, limits::fileMebibytes))
{
    try {
        if (m_bytes.contains('\0'))
            throw Error(Tr::tr("save it as CSV in UTF-8, as the platform gives it"));
        split();
        for (std::size_t line = 1; line < 4; ++line) {
            if (textAt(line, 0) == u"Points Possible") {
                m_platform = Platform::Canvas;
                m_first = line + 1;
            }
        }
        m_platform == Platform::Canvas ? readAsCanvas(column) : readAsMoodle(column);
    } catch (const Error& error) {
        throw Error(path + ": " + error.message());
    }
}

void Gradebook::split()
{
    const QByteArray head = m_bytes.left(m_bytes.indexOf('\n'));
    m_separator =
        std::ranges::max({',', ';', '\t'}, {}, [&](char each) { return head.count(each); });
    m_lines.emplace_back();
    qsizetype start = m_bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0;
    bool isQuoted = false;
    for (qsizetype at = start; at <= m_bytes.size(); ++at) {
        const char letter = at < m_bytes.size() ? m_bytes.at(at) : '\n';
        isQuoted = isQuoted != (letter == '"' && (isQuoted || m_bytes.at(start) == '"'));
        if (isQuoted || (letter != m_separator && letter != '\n' && letter != '\r'))
            continue;
        QByteArray text = m_bytes.mid(start, at - start);
        if (text.startsWith('"'))
            text = text.mid(1, text.size() - 2).replace("\"\"", "\"");
        m_lines.back().push_back({start, at, QString::fromUtf8(text).trimmed()});
        start = at + 1;
        if (letter != m_separator && m_lines.back().size() == 1)
            m_lines.pop_back();
        if (letter != m_separator)
            m_lines.emplace_back();
    }
    if (isQuoted)
        throw Error(Tr::tr("a quotation mark is never closed"));
    m_lines.pop_back();
    if (m_lines.size() < 2)
        throw Error(Tr::tr("it lists no student"));
}

QString Gradebook::textAt(std::size_t line, std::size_t column) const
{
    return line < m_lines.size() && column < m_lines[line].size() ? m_lines[line][column].text
                                                                  : QString();
}

void Gradebook::readAsCanvas(const QString& column)
{
    static const QRegularExpression numbered(R"(^(.*) \(\d+\)$)");
    QStringList assignments;
    int matches = 0;
    m_ids = 1;
    for (std::size_t i = 1; i < m_lines.front().size(); ++i) {
        const QString title = textAt(0, i);
        m_ids = title == u"ID" ? i : m_ids;
        const QRegularExpressionMatch match = numbered.match(title);
        if (!match.hasMatch() && pointsIn(textAt(m_first - 1, i)) == 0)
            continue;
        assignments << '"' + title + '"';
        if (column.isEmpty() || title.compare(column, Qt::CaseInsensitive) == 0 ||
            match.captured(1).compare(column, Qt::CaseInsensitive) == 0) {
            ++matches;
            m_marks = i;
        }
    }
    if (matches != 1)
        throw Error(Tr::tr("name one of its assignments as the column (--column): %1")
                        .arg(assignments.join(", ")));
    if (!(pointsIn(pointsFor(m_first)) > 0))
        throw Error(Tr::tr("\"%1\" is worth no points").arg(textAt(0, m_marks)));
}

void Gradebook::readAsMoodle(const QString& column)
{
    // Its headings are in the teacher's language. The maximum follows the grade, and is everyone's.
    static const QRegularExpression participant(R"(^\D+\d+$)");
    static const QRegularExpression maximum(R"([.,]\d\d$)");
    for (std::size_t i = 1; i + 1 < m_lines.front().size(); ++i) {
        const bool isNamed =
            textAt(0, i).compare(column.isEmpty() ? "Grade" : column, Qt::CaseInsensitive) == 0;
        if (isNamed || (column.isEmpty() && textAt(1, i + 1).contains(maximum) &&
                        pointsIn(textAt(1, i + 1)) > 0))
            m_marks = i;
        if (isNamed)
            break;
    }
    if (!textAt(1, 0).contains(participant))
        throw Error(Tr::tr("it is neither Moodle's grading worksheet nor Canvas's gradebook"));
    if (m_marks == 0)
        throw Error(Tr::tr("it has no column \"%1\" with a maximum beside it")
                        .arg(column.isEmpty() ? "Grade" : column));
    if (!(pointsIn(pointsFor(1)) > 0))
        throw Error(Tr::tr("\"%1\" is worth no points").arg(textAt(0, m_marks)));
}

QString Gradebook::pointsFor(std::size_t line) const
{
    return m_platform == Platform::Canvas ? textAt(m_first - 1, m_marks)
                                          : textAt(line, m_marks + 1);
}

std::optional<std::size_t> Gradebook::lineOf(const Student& student) const
{
    static const QRegularExpression notDigits(R"(^\D+)");
    const QString words = wordsOf(student.name);
    std::vector<std::size_t> found;
    for (std::size_t line = m_first; line < m_lines.size(); ++line) {
        bool isTheirs =
            student.platform == m_platform && textAt(line, m_ids).remove(notDigits) == student.id;
        // A folder may be named for the student, their login or their address.
        for (std::size_t i = 0;
             student.platform == Platform::None && i < std::min<std::size_t>(m_marks, 5); ++i) {
            const QString text = textAt(line, i);
            isTheirs =
                isTheirs || (!words.isEmpty() &&
                             (wordsOf(text) == words || wordsOf(text.section('@', 0, 0)) == words));
        }
        if (isTheirs && m_marks < m_lines[line].size())
            found.push_back(line);
    }
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

QByteArray Gradebook::filled(const std::vector<Row>& rows, QStringList& warnings) const
{
    std::map<std::size_t, double, std::greater<>> scores;
    for (const Row& row : rows) {
        if (const std::optional<std::size_t> line = lineOf(row.student))
            scores[*line] = std::max(scores[*line], row.marks.score());
        else if (row.counts)
            warnings << Tr::tr("The gradebook has no one line for %1, whose mark is %2.")
                            .arg(row.file, QString::number(row.marks.score()));
    }
    static const QRegularExpression decimalComma(R"(,\d\d?$)");
    QByteArray bytes = m_bytes;
    for (const auto& [line, score] : scores) {
        QByteArray mark = QByteArray::number(score / 100 * pointsIn(pointsFor(line)), 'f', 2);
        if (pointsFor(line).contains(decimalComma))
            mark = '"' + mark.replace('.', ',') + '"';
        const Cell& cell = m_lines[line][m_marks];
        bytes.replace(cell.start, cell.end - cell.start, mark);
    }
    return bytes;
}

} // namespace frisket
