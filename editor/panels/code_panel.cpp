#include "panels/code_panel.h"

#include "export/common/code_text.h"
#include "theme/theme.h"
#include "widgets/highlighter.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QTimer>

namespace frisket {

CodePanel::CodePanel(Document& document, QWidget* parent)
    : QPlainTextEdit(parent), m_document(document)
{
    setAccessibleName(tr("Code"));
    showAsCode(*this);
    onThemeChange(this, [this] { highlight(); });

    // The picture doesn't wait for a long listing.
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(250);
    connect(pause, &QTimer::timeout, this, &CodePanel::refresh);
    connect(&document, &Document::compiledChanged, this, [this, pause] {
        m_stale = true;
        if (m_document.compiled()->frame.nodes.size() > 500)
            pause->start();
        else
            refresh();
    });
    connect(&document, &Document::selectionChanged, this, &CodePanel::followSelection);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodePanel::pickLine);
}

void CodePanel::setTarget(const QString& name)
{
    if (name == m_target.name)
        return;
    m_target = exportTarget(name);
    m_stale = true;
    refresh();
    emit targetChanged(name);
}

void CodePanel::followOneStep()
{
    m_oneStep.emplace();
    followSelection();
}

void CodePanel::followSelection()
{
    const QStringList& selection = m_document.selection();
    const Frame& whole = m_document.compiled()->frame;
    for (std::size_t i = 0; m_oneStep && i < whole.items.size(); ++i) {
        const auto* step = std::get_if<Step>(&whole.items[i]);
        if (step && selection.contains(whole.id(step->node))) {
            m_oneStep = whole.id(step->node);
            m_stale = true;
        }
    }
    refresh();
    highlight();
}

void CodePanel::copyAll()
{
    QGuiApplication::clipboard()->setText(toText(currentListing()));
    emit done(tr("Copied the function."));
}

void CodePanel::copyPass()
{
    const int number = textCursor().blockNumber();
    QStringList candidates{m_document.selection().value(m_document.selection().size() - 1)};
    if (number < std::ssize(m_listing))
        candidates << m_listing[number].step;
    try {
        for (const QString& id : candidates) {
            if (const QString text = toText(stepListing(frame(), m_target, id)); !text.isEmpty()) {
                QGuiApplication::clipboard()->setText(text);
                emit done(tr("Copied \"%1\".").arg(m_document.graph().nodes.at(id).name()));
                return;
            }
        }
        emit done(tr("Select a pass first."));
    } catch (const Error& error) {
        emit done(error.message());
    }
}

Frame CodePanel::frame() const
{
    // Names in the code come from labels, which are not to follow the language.
    return m_target.isModular || &m_document.shown() != &m_document.graph()
               ? frameFor(m_target, m_document.graph(), m_document.assets().folder())
               : m_document.compiled()->frame;
}

Listing CodePanel::currentListing() const
{
    try {
        if (!m_oneStep)
            return listingOf(frame(), m_target);
        Listing step = stepListing(frame(), m_target, *m_oneStep);
        if (step.empty())
            step.push_back({code::comment(tr("Select a pass first."))});
        return step;
    } catch (const Error& error) {
        Listing refusal;
        const QString text =
            tr("%1 can't express this graph: %2").arg(m_target.name, error.message());
        for (const QString& line : code::commentLines(text).split('\n', Qt::SkipEmptyParts))
            refusal.push_back({line, {error.node()}});
        return refusal;
    }
}

void CodePanel::showEvent(QShowEvent* event)
{
    QPlainTextEdit::showEvent(event);
    refresh();
}

void CodePanel::refresh()
{
    if (!isVisible() || !std::exchange(m_stale, false))
        return;
    const QScopedValueRollback busy(m_busy, true);
    const Listing before = std::exchange(m_listing, currentListing());

    // Replacing only the lines that differ keeps the scroll position, and long listings quick.
    const auto same = [](const ListingLine& a, const ListingLine& b) { return a.text == b.text; };
    const auto [oldFirst, newFirst] =
        std::mismatch(before.begin(), before.end(), m_listing.begin(), m_listing.end(), same);
    const auto [oldLast, newLast] =
        std::mismatch(before.rbegin(), std::make_reverse_iterator(oldFirst), m_listing.rbegin(),
                      std::make_reverse_iterator(newFirst), same);
    const auto startOf = [&](Listing::const_iterator line) {
        return document()->findBlockByNumber(static_cast<int>(line - before.begin())).position();
    };
    QTextCursor cursor(document());
    cursor.setPosition(startOf(oldFirst));
    cursor.setPosition(startOf(oldLast.base()), QTextCursor::KeepAnchor);
    cursor.insertText(toText({newFirst, newLast.base()}));
    if (before.empty())
        moveCursor(QTextCursor::Start);
    highlight();
}

void CodePanel::highlight()
{
    const QSet<QString> selected(m_document.selection().begin(), m_document.selection().end());
    const auto isSelected = [&](const QString& id) { return selected.contains(id); };
    QList<QTextEdit::ExtraSelection> marks;
    constexpr int mostMarks = 2000;
    for (int i = 0; i < std::ssize(m_listing) && marks.size() < mostMarks; ++i) {
        const ListingLine& line = m_listing[i];
        if ((m_oneStep || !isSelected(line.step)) &&
            std::none_of(line.nodes.begin(), line.nodes.end(), isSelected))
            continue;
        QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(i)), {}};
        mark.format.setBackground(theme().highlight);
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        marks << mark;
    }
    setExtraSelections(marks);

    if (m_busy || marks.empty())
        return;
    const int first = marks.front().cursor.blockNumber();
    const int top = verticalScrollBar()->value();
    if (first < top || marks.back().cursor.blockNumber() >= top + verticalScrollBar()->pageStep())
        verticalScrollBar()->setValue(first - 1);
}

void CodePanel::pickLine()
{
    const int number = textCursor().blockNumber();
    if (m_busy || number >= std::ssize(m_listing))
        return;
    // A line that no node asks for puts state back for its step.
    const ListingLine& line = m_listing[number];
    const QString id = line.nodes.value(0, line.step);
    if (id.isEmpty())
        return;
    const QScopedValueRollback busy(m_busy, true);
    m_document.select({id});
    emit nodePicked(id);
}

} // namespace frisket
