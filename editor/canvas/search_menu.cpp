#include "canvas/search_menu.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QVBoxLayout>

namespace frisket {
namespace {

/// Lower is better; -1 is no match.
int rank(const SearchMenu::Entry& entry, const QString& query)
{
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    const auto allIn = [&](const QString& text) {
        return std::all_of(words.begin(), words.end(), [&](const QString& word) {
            return text.contains(word, Qt::CaseInsensitive);
        });
    };
    if (entry.title.compare(query, Qt::CaseInsensitive) == 0)
        return 0;
    if (entry.title.startsWith(query, Qt::CaseInsensitive))
        return 1;
    if (allIn(entry.title))
        return 2;
    return allIn(entry.title + ' ' + entry.keywords) ? 3 : -1;
}

} // namespace

SearchMenu::SearchMenu(const QString& prompt, std::vector<Entry> entries, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_entries(std::move(entries)), m_search(new QLineEdit),
      m_list(new QListWidget), m_help(new QLabel)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    m_search->setPlaceholderText(prompt);
    m_search->setAccessibleName(prompt);
    m_search->installEventFilter(this);
    m_list->setAccessibleName(tr("Matches"));
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setMouseTracking(true);
    m_list->setIconSize({fontMetrics().height() / 2, fontMetrics().height()});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_help->setTextFormat(Qt::PlainText);
    m_help->setWordWrap(true);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setFixedHeight(5 * fontMetrics().lineSpacing());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_search, m_list, m_help})
        layout->addWidget(widget);
    resize(52 * fontMetrics().averageCharWidth(), 32 * fontMetrics().lineSpacing());

    connect(m_search, &QLineEdit::textChanged, this, &SearchMenu::filter);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { choose(m_list->currentRow()); });
    connect(m_list, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { choose(m_list->row(item)); });
    connect(m_list, &QListWidget::itemEntered, m_list,
            qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_help->setText(row < 0        ? tr("Nothing matches.")
                        : m_shown[row] ? m_shown[row]->help
                                       : QString());
    });
    m_help->setText(tr("Nothing matches."));
    filter({});
}

void SearchMenu::popup(QPoint global)
{
    const QScreen* there = QGuiApplication::screenAt(global);
    const QRect room = (there ? there : screen())->availableGeometry();
    move(std::max(room.left(), std::min(global.x(), room.right() - width())),
         std::max(room.top(), std::min(global.y(), room.bottom() - height())));
    show();
    m_search->setFocus();
}

bool SearchMenu::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp ||
            key == Qt::Key_PageDown) {
            QCoreApplication::sendEvent(m_list, event);
            return true;
        }
    }
    return QFrame::eventFilter(watched, event);
}

void SearchMenu::filter(const QString& text)
{
    std::multimap<int, const Entry*> ranked;
    for (const Entry& entry : m_entries) {
        if (const int place = rank(entry, text.trimmed()); place >= 0)
            ranked.emplace(place, &entry);
    }
    m_list->clear();
    m_shown.clear();
    QString heading;
    constexpr std::size_t mostShown = 200;
    for (auto match = ranked.begin(); match != ranked.end() && m_shown.size() < mostShown;
         ++match) {
        if (const QString& group = match->second->group;
            text.trimmed().isEmpty() && group != std::exchange(heading, group)) {
            m_shown.push_back(nullptr);
            auto* item = new QListWidgetItem(group, m_list);
            item->setFlags(Qt::NoItemFlags);
            item->setBackground(palette().window());
            item->setForeground(palette().placeholderText());
        }
        m_shown.push_back(match->second);
        auto* item = new QListWidgetItem(match->second->title, m_list);
        if (match->second->color.isValid())
            item->setData(Qt::DecorationRole, match->second->color);
    }
    m_list->setCurrentRow(!m_shown.empty() && !m_shown.front() ? 1 : 0);
}

void SearchMenu::choose(int row)
{
    if (row < 0 || !m_shown[row])
        return;
    const std::function<void()> action = m_shown[row]->choose;
    // It must outlast a dialog that the action opens, as its own key press is still under way.
    hide();
    action();
    deleteLater();
}

} // namespace frisket
