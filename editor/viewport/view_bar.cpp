#include "viewport/view_bar.h"

#include "analysis/explain.h"
#include "viewport/viewport.h"
#include "widgets/field.h"
#include "widgets/number_edit.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QStyleOptionComboBox>
#include <QToolButton>

namespace frisket {
namespace {

/// For a menu whose first item stands for none.
std::optional<int> afterFirst(int index)
{
    return index > 0 ? std::optional(index - 1) : std::nullopt;
}

/// Asks for the room of the item that it shows, not of its longest, so that a narrow row fits.
class SnugBox : public QComboBox {
public:
    SnugBox() { connect(this, &QComboBox::currentTextChanged, this, &QWidget::updateGeometry); }

    [[nodiscard]] QSize sizeHint() const override
    {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QSize text = fontMetrics().size(0, currentText());
        return {style()->sizeFromContents(QStyle::CT_ComboBox, &option, text, this).width(),
                QComboBox::sizeHint().height()};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
};

/// Menus and switches in one line, or in two where one would cut them.
class WrappingRow : public QWidget {
public:
    WrappingRow()
    {
        m_both->setContentsMargins({});
        m_both->addLayout(menus);
        m_both->addLayout(switches);
    }

    QHBoxLayout* const menus = new QHBoxLayout;
    QHBoxLayout* const switches = new QHBoxLayout;

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
            const int needed =
                menus->sizeHint().width() + m_both->spacing() + switches->sizeHint().width();
            m_both->setDirection(needed <= width() ? QBoxLayout::LeftToRight
                                                   : QBoxLayout::TopToBottom);
        }
        return QWidget::event(event);
    }

private:
    QBoxLayout* m_both = new QHBoxLayout(this);
};

} // namespace

ViewBar::ViewBar(Viewport& viewport, QWidget* parent)
    : QWidget(parent), m_viewport(viewport), m_debugger(viewport.debugger()),
      m_secondRow(new QWidget)
{
    auto* first = new WrappingRow;
    auto* second = new QHBoxLayout(m_secondRow);
    second->setContentsMargins({});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    second->setSpacing(2);
    first->layout()->setSpacing(2);
    column->addWidget(first);
    column->addWidget(m_secondRow);
    addBuffers(*first->menus, *first->switches);
    addSource(*second);
    addRange(*second);

    connect(&m_debugger, &Debugger::displayChanged, this, &ViewBar::refresh);
    connect(&m_debugger.document(), &Document::compiledChanged, this, &ViewBar::refresh);
    refresh();
}

void ViewBar::change(const std::function<void(Display&)>& make)
{
    Display display = m_debugger.display();
    make(display);
    m_debugger.setDisplay(display);
}

QComboBox* ViewBar::addChoice(QBoxLayout& row, const char* name, const QString& help,
                              const QStringList& items,
                              const std::function<void(Display&, int)>& choose)
{
    auto* box = new SnugBox;
    box->setObjectName(name);
    box->setAccessibleName(help);
    box->setToolTip(help);
    box->addItems(items);
    box->setMinimumWidth(50);
    row.addWidget(box);
    connect(box, &QComboBox::activated, this, [this, choose](int index) {
        change([&](Display& display) { choose(display, index); });
    });
    return box;
}

QCheckBox* ViewBar::addSwitch(QBoxLayout& row, const char* name, const QString& text,
                              const QString& help, const std::function<void(Display&, bool)>& set)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(help);
    row.addWidget(box);
    connect(box, &QCheckBox::clicked, this,
            [this, set](bool on) { change([&](Display& display) { set(display, on); }); });
    return box;
}

void ViewBar::addBuffers(QBoxLayout& row, QBoxLayout& switches)
{
    const QStringList views{tr("Colour"), tr("Stencil"), tr("Depth"), tr("Stencil on colour")};
    QStringList bits{tr("All bits")};
    for (int bit = 0; bit < 8; ++bit)
        bits << tr("Bit %1").arg(bit);

    QComboBox* view =
        addChoice(row, "view", tr("The buffer to show"), views, [](Display& display, int index) {
            display.view = static_cast<BufferView>(index);
            display.levels.range.reset();
        });
    QComboBox* beside =
        addChoice(row, "beside", tr("The buffer to show beside it"),
                  QStringList{tr("Nothing beside")} + views, [](Display& display, int index) {
                      display.beside = index > 0 ? std::optional(static_cast<BufferView>(index - 1))
                                                 : std::nullopt;
                  });
    QComboBox* channel =
        addChoice(row, "channel", tr("The colour's channel"), {"RGB", "R", "G", "B", "A"},
                  [](Display& display, int index) { display.levels.channel = afterFirst(index); });
    QComboBox* bit =
        addChoice(row, "bit", tr("The stencil's bit plane"), bits,
                  [](Display& display, int index) { display.bit = afterFirst(index); });
    QCheckBox* fates =
        addSwitch(switches, "fates", tr("Fates"),
                  tr("Show where the selected pass's fragments passed, and what stopped the rest."),
                  [](Display& display, bool on) { display.fates = on; });
    QCheckBox* lights =
        addSwitch(switches, "lights", tr("Lights"), tr("Show the scene's lights, to drag them."),
                  [](Display& display, bool on) { display.lights = on; });
    m_readers.emplace_back([=](const Display& display) {
        view->setCurrentIndex(static_cast<int>(display.view));
        beside->setCurrentIndex(display.beside ? static_cast<int>(*display.beside) + 1 : 0);
        channel->setCurrentIndex(display.levels.channel.value_or(-1) + 1);
        channel->setVisible(display.shows(BufferView::Color) ||
                            display.shows(BufferView::StencilOverColor));
        bit->setCurrentIndex(display.bit.value_or(-1) + 1);
        bit->setVisible(display.showsStencil());
        fates->setChecked(display.fates);
        lights->setChecked(display.lights);
    });
}

void ViewBar::addSource(QBoxLayout& row)
{
    m_source = addChoice(row, "source", tr("The framebuffer to show"), {},
                         [this](Display& display, int index) {
                             display.source = m_sources.at(index);
                             display.levels.range.reset();
                         });
    m_source->setMaxVisibleItems(20);
    row.setStretchFactor(m_source, 3);
}

void ViewBar::addRange(QBoxLayout& row)
{
    QCheckBox* ranged = addSwitch(
        row, "ranged", tr("Range"), tr("Choose the values that are shown as black and as white."),
        [this](Display& display, bool on) {
            display.levels.range = on ? std::optional(m_viewport.shownRange()) : std::nullopt;
        });
    const auto addEnd = [&](const char* name, const QString& help,
                            double std::pair<double, double>::*end) {
        auto* edit = new NumberEdit(false, {}, 0.01);
        edit->setObjectName(name);
        edit->setAccessibleName(help);
        edit->setToolTip(help);
        row.addWidget(edit, 1);
        connect(edit, &NumberEdit::edited, this, [this, end](double value) {
            change([&](Display& display) {
                if (display.levels.range)
                    *display.levels.range.*end = value;
            });
        });
        m_readers.emplace_back([edit, end](const Display& display) {
            edit->setEnabled(display.levels.range.has_value());
            if (const double value = display.levels.range.value_or(std::pair(0.0, 1.0)).*end;
                value != edit->value())
                edit->setValue(value);
        });
    };
    addEnd("black", tr("The value that is shown as black"), &std::pair<double, double>::first);
    addEnd("white", tr("The value that is shown as white"), &std::pair<double, double>::second);

    auto* fit = new QToolButton;
    fit->setObjectName("fitRange");
    fit->setText(tr("Fit"));
    fit->setToolTip(tr("Set the range to the least and the greatest value that is there."));
    row.addWidget(fit);
    connect(fit, &QToolButton::clicked, this, [this] {
        change([&](Display& display) { display.levels.range = m_viewport.shownRange(); });
    });
    m_readers.emplace_back(
        [ranged](const Display& display) { ranged->setChecked(display.levels.range.has_value()); });
}

void ViewBar::listSources()
{
    const Frame& frame = m_debugger.document().compiled()->frame;
    QStringList titles{tr("What the step draws into"), tr("The window")};
    m_sources = {std::nullopt, QString()};
    for (const auto& [attachment, name] : frame.attachmentNames()) {
        titles << attachmentTitle(frame, attachment);
        m_sources.emplace_back(name);
    }
    const auto chosen = std::ranges::find(m_sources, m_debugger.display().source);
    setChoices(*m_source, titles,
               chosen == m_sources.end() ? 0 : static_cast<int>(chosen - m_sources.begin()));
}

void ViewBar::refresh()
{
    const Display& display = m_debugger.display();
    for (const auto& reader : m_readers)
        reader(display);
    if (m_debugger.document().fault())
        return;
    listSources();
    // Height is what a small screen lacks.
    m_secondRow->setVisible(!m_debugger.document().compiled()->frame.framebuffers.empty() ||
                            display.shows(BufferView::Depth) || display.levels.range);
}

} // namespace frisket
