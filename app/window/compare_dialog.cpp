#include "window/compare_dialog.h"

#include "analysis/contrast.h"
#include "gl/context.h"
#include "graph/paths.h"
#include "window/dialogs.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>

namespace frisket {
namespace {

constexpr QSize comparedSize{400, 300};

} // namespace

CompareDialog::CompareDialog(Debugger& debugger, const QString& goalPath, QWidget* parent)
    : QDialog(parent), m_debugger(debugger), m_goal(loadWithAbsolutePaths(goalPath)),
      m_compiled(m_goal), m_text(new QLabel)
{
    setWindowTitle(tr("Compare"));
    auto* grid = new QGridLayout(this);
    const QStringList titles{tr("Yours"), tr("The goal, from your camera"),
                             tr("Red pixels differ. Click one to ask why.")};
    for (int i = 0; i < 3; ++i) {
        auto* picture = m_pictures.at(i) = new QLabel;
        picture->setObjectName("compared");
        picture->setAccessibleName(titles[i]);
        picture->setFixedSize(comparedSize);
        picture->setCursor(Qt::CrossCursor);
        picture->installEventFilter(this);
        grid->addWidget(new QLabel(titles[i]), 0, i);
        grid->addWidget(picture, 1, i);
    }
    m_text->setObjectName("why");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignTop);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumHeight(7 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_select = buttons->addButton(tr("&Select That Step"), QDialogButtonBox::AcceptRole);
    m_select->setObjectName("select");
    grid->addWidget(m_text, 2, 0, 1, 3);
    grid->addWidget(buttons, 3, 0, 1, 3);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        m_debugger.showNode(m_step);
        accept();
    });
    m_assets.require(m_compiled.frame);
    explain({});
}

bool CompareDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress)
        return QDialog::eventFilter(watched, event);
    if (const QPoint pixel = static_cast<QMouseEvent*>(event)->pos();
        QRect({}, comparedSize).contains(pixel))
        attempt(this, tr("Can't compare"), [&] { explain(pixel); });
    return true;
}

void CompareDialog::explain(std::optional<QPoint> pixel)
{
    Document& document = m_debugger.document();
    if (const std::optional<Error> fault = m_debugger.fault())
        throw Error(fault->message());
    Assets own = document.assets();
    const View view = m_debugger.view(comparedSize);
    View ofGoal{m_goal.scene, comparedSize, view.time};
    ofGoal.scene.camera = view.scene.camera;
    Contrast found;
    inOwnContext([&] {
        Preview ownPreview;
        Preview goalPreview;
        goalPreview.executor().shaders().require(m_compiled.frame);
        found = contrast({ownPreview, {*document.compiled(), own, view}},
                         {goalPreview, {m_compiled, m_assets, ofGoal}}, pixel);
    });
    for (int i = 0; const QImage& image : {found.own, found.goal, found.difference})
        m_pictures.at(i++)->setPixmap(QPixmap::fromImage(image));
    m_text->setText(found.text());
    m_step = found.parting ? found.parting->own.node : QString();
    m_select->setEnabled(!m_step.isEmpty());
}

} // namespace frisket
