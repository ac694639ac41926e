#include "window/layouts.h"

#include "document/document.h"
#include "theme/theme.h"
#include "viewport/viewport.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QMenu>
#include <QResizeEvent>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QtMath>

namespace frisket {
namespace {

constexpr const char* layoutKey = "window/layout";

QString stateKey(Layouts::Kind kind)
{
    return QString("window/layout%1").arg(static_cast<int>(kind));
}

} // namespace

Layouts::Layouts(QMainWindow& window, QMenu& menu, const Document& document)
    : QObject(&menu), m_window(window), m_document(document), m_actions(new QActionGroup(this)),
      m_kind(static_cast<Kind>(std::clamp(QSettings().value(layoutKey).toInt(), 0, 2)))
{
    const std::array<std::tuple<const char*, QString, QString>, 3> rows{
        {{"build", tr("Layout for Building"), tr("Build")},
         {"debug", tr("Layout for Debugging"), tr("Debug")},
         {"learn", tr("Layout for Learning"), tr("Learn")}}};
    for (const auto& [name, text, brief] : rows) {
        const auto number = static_cast<int>(m_actions->actions().size());
        QAction* action =
            menu.addAction(text, QKeySequence(QString("Ctrl+%1").arg(number + 1)), this,
                           [this, number] { choose(static_cast<Kind>(number)); });
        action->setObjectName(name);
        action->setIconText(brief);
        action->setCheckable(true);
        m_actions->addAction(action);
    }
    m_presenting =
        menu.addAction(tr("&Presentation Mode"), QKeySequence("F5"), this, &Layouts::present);
    m_presenting->setObjectName("present");
    m_presenting->setCheckable(true);
    menu.addAction(tr("&Reset Panels"), this, [this] {
        present(false);
        arrange();
    });
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setDockNestingEnabled(true);
    window.installEventFilter(this);
}

QDockWidget* Layouts::dock(const QString& name) const
{
    return m_window.findChild<QDockWidget*>(name);
}

void Layouts::choose(Kind kind)
{
    present(false);
    if (kind == m_kind)
        return;
    save();
    m_kind = kind;
    load();
}

void Layouts::save() const
{
    QSettings().setValue(layoutKey, static_cast<int>(m_kind));
    QSettings().setValue(stateKey(m_kind), m_beforePresenting.value_or(m_window.saveState()));
}

void Layouts::load()
{
    m_actions->actions().at(static_cast<int>(m_kind))->setChecked(true);
    arrange();
    m_window.restoreState(QSettings().value(stateKey(m_kind)).toByteArray());
    showWhatTheGraphHas();
}

void Layouts::hideAll()
{
    for (QDockWidget* each : m_window.findChildren<QDockWidget*>()) {
        each->setFloating(false);
        m_window.removeDockWidget(each);
    }
}

QDockWidget* Layouts::stack(const QString& names, Qt::DockWidgetArea area)
{
    QDockWidget* first = nullptr;
    for (const QString& name : names.split(' ')) {
        QDockWidget* each = dock(name);
        if (!each) // Without OpenGL there are fewer.
            continue;
        m_window.addDockWidget(area, each);
        if (first)
            m_window.tabifyDockWidget(first, each);
        each->show();
        first = first ? first : each;
    }
    first->raise();
    return first;
}

void Layouts::showWhatTheGraphHas()
{
    const Scene& scene = m_document.graph().scene;
    dock("changes")->setVisible(scene.capture.has_value());
    dock("listing")->setVisible(!scene.listing.isEmpty());
}

void Layouts::arrange()
{
    using enum Qt::DockWidgetArea;
    hideAll();
    const int height = m_window.height();
    stack("course", LeftDockWidgetArea)->setVisible(m_kind == Kind::Learn);
    QDockWidget* picture = stack("picture", RightDockWidgetArea);
    stack("timeline", RightDockWidgetArea);
    if (m_kind == Kind::Learn) {
        QDockWidget* tabs =
            stack("inspector pixel problems code state glsl scene parts listing changes",
                  RightDockWidgetArea);
        for (const char* name : {"glsl", "scene", "parts"})
            dock(name)->hide();
        m_window.resizeDocks({dock("course"), picture},
                             {m_window.width() / 6, m_window.width() * 29 / 100}, Qt::Horizontal);
        m_window.resizeDocks({picture, tabs}, {height * 42 / 100, height * 30 / 100}, Qt::Vertical);
    } else {
        const bool debugs = m_kind == Kind::Debug;
        QStringList groups = debugs ? QStringList{"pixel problems code glsl changes",
                                                  "state inspector parts scene listing"}
                                    : QStringList{"inspector parts scene state listing",
                                                  "code glsl problems pixel changes"};
        if (m_window.width() < 1600)
            groups = QStringList{groups.join(' ')};
        QList<QDockWidget*> below;
        for (const QString& group : groups)
            below << stack(group, BottomDockWidgetArea);
        m_window.resizeDocks(below, QList<int>(below.size(), m_window.width() / 4), Qt::Horizontal);
        m_window.resizeDocks({below.front()},
                             {debugs ? height / 2 : std::max(height / 4, height * 2 / 3 - 330)},
                             Qt::Vertical);
    }
    stack("step", BottomDockWidgetArea)->hide();
    showWhatTheGraphHas();
    if (m_kind != Kind::Learn)
        widenPicture(0.34);
}

/// Until the picture itself has this share of the window's area.
void Layouts::widenPicture(double share)
{
    QDockWidget* picture = dock("picture");
    m_window.resizeDocks({picture}, {m_window.width() / 2}, Qt::Horizontal);
    m_window.layout()->activate();
    const QWidget* inner = picture->findChild<Viewport*>();
    if (!inner)
        return;
    const int bars =
        picture->sizeHint().height() - inner->sizeHint().expandedTo(inner->minimumSize()).height();
    const int high = std::max(picture->height() - bars, 1);
    constexpr double leastAspect = 4.0 / 3;
    const double wanted =
        std::max(share * m_window.width() * m_window.height() / high, leastAspect * high);
    m_window.resizeDocks({picture}, {std::min(qCeil(wanted) + 2, m_window.width() * 64 / 100)},
                         Qt::Horizontal);
}

void Layouts::present(bool on)
{
    m_presenting->setChecked(on);
    if (on == m_beforePresenting.has_value())
        return;
    if (!on) {
        choosePresentation(false);
        m_window.statusBar()->show();
        // Docks take their least sizes from the font, and only once they have heard of it.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::ApplicationFontChange);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        m_window.restoreState(*std::exchange(m_beforePresenting, std::nullopt));
        return;
    }
    m_beforePresenting = m_window.saveState();
    const bool teaches = dock("course")->isVisible();
    for (QDockWidget* each : m_window.findChildren<QDockWidget*>())
        each->hide();
    m_window.findChild<QToolBar*>()->hide();
    m_window.statusBar()->hide();
    choosePresentation(true);
    dock("course")->setVisible(teaches);
    stack("picture", Qt::RightDockWidgetArea);
    stack("timeline", Qt::RightDockWidgetArea)->widget()->setFocus();
    m_window.resizeDocks({stack("step", Qt::BottomDockWidgetArea)}, {m_window.height() / 2},
                         Qt::Vertical);
    m_window.resizeDocks({dock("picture")}, {m_window.width() * (teaches ? 45 : 66) / 100},
                         Qt::Horizontal);
}

/// The picture keeps its share of the width, which Qt would give all to the canvas.
bool Layouts::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Resize)
        return false;
    QDockWidget* picture = dock("picture");
    const int before = static_cast<QResizeEvent*>(event)->oldSize().width();
    if (picture && before > 0 && before != m_window.width() && !picture->isFloating())
        m_window.resizeDocks({picture},
                             {qRound(1.0 * picture->width() * m_window.width() / before)},
                             Qt::Horizontal);
    return false;
}

} // namespace frisket
