#include "panels/gallery.h"

#include "base/language.h"
#include "gl/picture.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "viewport/viewport.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QTimer>
#include <QVBoxLayout>

namespace frisket {
namespace {

constexpr QSize thumbnailSize{180, 120};

} // namespace

Gallery::Gallery(QWidget* parent, const QStringList& subjects)
    : QDialog(parent), m_list(new QListWidget), m_groups(new QListWidget), m_search(new QLineEdit),
      m_subjects(new QComboBox), m_description(new QLabel)
{
    setWindowTitle(subjects.empty() ? tr("New from Effect") : tr("Apply an Effect"));
    m_list->setObjectName("effects");
    m_list->setAccessibleName(tr("Effects"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(thumbnailSize);
    m_list->setGridSize(thumbnailSize + QSize(12, fontMetrics().height() + 14));
    m_groups->setObjectName("groups");
    m_groups->setAccessibleName(tr("Groups"));
    m_groups->setSpacing(3);
    m_groups->addItem(tr("All"));
    QPixmap blank(thumbnailSize);
    blank.fill(Qt::black);
    for (const Effect& effect : effects()) {
        const Scene scene = loadGraph(effectPath(effect.name)).scene;
        auto* item = new QListWidgetItem(blank, translatedData(scene.title), m_list);
        item->setData(Qt::AccessibleDescriptionRole, translatedData(scene.description));
        if (m_groups->findItems(translatedData(effect.group), Qt::MatchExactly).empty())
            m_groups->addItem(translatedData(effect.group));
    }
    m_groups->setFixedWidth(m_groups->sizeHintForColumn(0) + 24);
    m_search->setPlaceholderText(tr("Type to find an effect"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_subjects->setAccessibleName(tr("Apply to"));
    m_subjects->addItems(subjects);
    m_description->setTextFormat(Qt::PlainText);
    m_description->setWordWrap(true);
    m_description->setAlignment(Qt::AlignTop);
    m_description->setFixedHeight(3 * fontMetrics().lineSpacing());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(subjects.empty() ? tr("Open") : tr("Apply"),
                                  QDialogButtonBox::AcceptRole);
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_search, 0, 0, 1, 2);
    grid->addWidget(m_groups, 1, 0);
    grid->addWidget(m_list, 1, 1);
    grid->addWidget(m_description, 2, 0, 1, 2);
    auto* foot = new QHBoxLayout;
    grid->addLayout(foot, 3, 0, 1, 2);
    foot->addWidget(m_subjects);
    foot->addWidget(buttons, 1);
    m_subjects->setHidden(subjects.empty());
    m_accept->setDefault(true);
    resize(QSize(m_groups->width() + 5 * m_list->gridSize().width() + 56,
                 5 * m_list->gridSize().height() + 150)
               .boundedTo(screen()->availableSize() - QSize(20, 60)));

    connect(m_list, &QListWidget::currentRowChanged, this, &Gallery::describe);
    connect(m_groups, &QListWidget::currentRowChanged, this, &Gallery::filter);
    connect(m_search, &QLineEdit::textChanged, this, &Gallery::filter);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_groups->setCurrentRow(0);
    m_search->setFocus();

    m_surface.create();
    if (Viewport::isSupported() && m_context.create())
        QTimer::singleShot(0, this, [this] { drawThumbnail(0); });
}

Gallery::~Gallery()
{
    if (m_executor && m_context.makeCurrent(&m_surface))
        m_executor.reset();
}

const Effect& Gallery::chosen() const
{
    return effects().at(m_list->currentRow());
}

int Gallery::subject() const
{
    return m_subjects->currentIndex();
}

void Gallery::filter()
{
    const QString query = m_search->text().simplified();
    std::pair best(INT_MAX, -1);
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem& item = *m_list->item(row);
        const QString group = translatedData(effects()[row].group);
        const QString words = QStringList{item.text(), effects()[row].name, group,
                                          item.data(Qt::AccessibleDescriptionRole).toString()}
                                  .join(' ');
        item.setHidden((m_groups->currentRow() > 0 && group != m_groups->currentItem()->text()) ||
                       !std::ranges::all_of(query.split(' '), [&](const QString& word) {
                           return words.contains(word, Qt::CaseInsensitive);
                       }));
        if (!item.isHidden())
            best =
                std::min(best, {item.text().startsWith(query, Qt::CaseInsensitive) ? 0 : 1, row});
    }
    m_list->setCurrentRow(best.second);
    describe();
}

void Gallery::describe()
{
    const QListWidgetItem* item = m_list->currentItem();
    m_accept->setEnabled(item != nullptr);
    QString text =
        item ? item->data(Qt::AccessibleDescriptionRole).toString() : tr("Nothing matches.");
    if (item && m_subjects->count() > 0)
        text +=
            '\n' + (chosen().addsFrom.isEmpty() ? tr("This effect is a whole scene. It takes the "
                                                     "place of your graph's steps and camera.")
                                                : tr("Its steps are added after your graph's."));
    m_description->setText(text);
}

/// One at a time, so that the dialog answers meanwhile.
void Gallery::drawThumbnail(int row)
{
    if (row == m_list->count() || !m_context.makeCurrent(&m_surface))
        return;
    if (!m_executor)
        m_executor = std::make_unique<Executor>();
    const Graph graph = loadGraph(effectPath(effects()[row].name));
    const CompiledGraph compiled(graph);
    Assets assets;
    const QSize pixels = thumbnailSize * devicePixelRatio();
    try {
        const QPixmap pixmap = QPixmap::fromImage(
            frisket::render(*m_executor, {compiled, assets, {graph.scene, 2 * pixels}})
                .colorImage()
                .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        QIcon icon(pixmap);
        icon.addPixmap(pixmap, QIcon::Selected);
        m_list->item(row)->setIcon(icon);
    } catch (const Error& error) { // Such as a driver that has no multisampling.
        m_list->item(row)->setToolTip("<p>" + error.message().toHtmlEscaped() + "</p>");
    }
    QTimer::singleShot(0, this, [this, row] { drawThumbnail(row + 1); });
}

} // namespace frisket
