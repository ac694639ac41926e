#include "canvas/inline_editors.h"

#include "canvas/canvas.h"
#include "widgets/field.h"
#include "widgets/number_edit.h"

#include <QFrame>
#include <QKeyEvent>
#include <QMenu>
#include <QScreen>
#include <QVBoxLayout>

namespace frisket {

namespace {

/// What is typed in it counts however it closes, but for Esc.
class EditorPopup : public QFrame {
public:
    explicit EditorPopup(QWidget* parent) : QFrame(parent, Qt::Popup) {}

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        for (QLineEdit* line : findChildren<QLineEdit*>())
            line->blockSignals(event->key() == Qt::Key_Escape);
        QFrame::keyPressEvent(event);
    }

    void hideEvent(QHideEvent* /*event*/) override
    {
        for (QLineEdit* line : findChildren<QLineEdit*>()) {
            if (line->isModified())
                emit line->editingFinished();
            line->blockSignals(true);
        }
    }
};

/// Shows an editor over a part of the canvas, until Return, Esc or a click elsewhere.
void popUp(Canvas& canvas, QWidget* editor, const QRectF& box, int characters)
{
    auto* popup = new EditorPopup(&canvas);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setAttribute(Qt::WA_NoMouseReplay);
    popup->setFrameShape(QFrame::StyledPanel);
    auto* layout = new QVBoxLayout(popup);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->addWidget(editor);
    const QList<QLineEdit*> lines = popup->findChildren<QLineEdit*>();
    for (QLineEdit* line : lines)
        QObject::connect(line, &QLineEdit::returnPressed, popup, &QWidget::close,
                         Qt::QueuedConnection);
    QObject::connect(&canvas.document(), &Document::wasReset, popup, [popup, lines] {
        for (QLineEdit* line : lines)
            line->setModified(false); // It was for the old graph.
        popup->close();
    });

    QRect place({}, QSize(characters * popup->fontMetrics().averageCharWidth(),
                          popup->sizeHint().height()));
    place.moveCenter(canvas.toGlobal(box.center()));
    const QRect room = canvas.screen()->availableGeometry();
    place.moveTo(std::max(room.left(), std::min(place.x(), room.right() - place.width())),
                 place.y());
    popup->setGeometry(place);
    popup->show();
    (lines.empty() ? editor : lines.front())->setFocus(Qt::TabFocusReason);
}

/// The node may have gone meanwhile, if its file was reloaded.
void change(Document& document, const QString& id, const QString& name, Gesture gesture,
            const std::function<void(EditBuilder&)>& make)
{
    if (document.graph().find(id))
        document.edit(Canvas::tr("Change %1").arg(name), make, gesture);
}

void chooseFromMenu(Canvas& canvas, const Node& node, const ShownValue& value,
                    const std::function<void(const Value&, Gesture)>& set)
{
    auto* menu = new QMenu(&canvas);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& choice : value.parameter->choices) {
        QAction* action = menu->addAction(choice, &canvas, [set, choice] { set(choice, 0); });
        action->setCheckable(valueOf(node, value.parameter->name) == Value(choice));
        action->setChecked(true);
    }
    menu->popup(canvas.toGlobal(value.box.bottomLeft()));
}

void typeNumber(Canvas& canvas, const Node& node, const ShownValue& value)
{
    const Parameter& parameter = *value.parameter;
    auto* line = new NumberEdit(parameter.kind == Parameter::Kind::Integer, parameter.allowed,
                                parameter.step);
    line->setAccessibleName(parameter.shownName());
    line->setValue(numberOf(node, value));
    QObject::connect(line, &NumberEdit::edited, &canvas,
                     [&canvas, id = node.id, value](double number, Gesture gesture) {
                         change(canvas.document(), id, value.parameter->shownName(), gesture,
                                [&](EditBuilder& edit) { setNumber(edit, id, value, number); });
                     });
    popUp(canvas, line, value.box, 12);
}

} // namespace

bool isScrubbed(const Parameter& parameter)
{
    return parameter.kind == Parameter::Kind::Integer || parameter.kind == Parameter::Kind::Real ||
           parameter.kind == Parameter::Kind::Vector || parameter.kind == Parameter::Kind::Color;
}

double numberOf(const Node& node, const ShownValue& value)
{
    const Value& whole = valueOf(node, value.parameter->name);
    const auto* components = std::get_if<Components>(&whole);
    return components ? components->at(value.component) : std::get<double>(whole);
}

void setNumber(EditBuilder& edit, const QString& id, const ShownValue& value, double number)
{
    const Parameter& parameter = *value.parameter;
    Value whole = valueOf(edit.node(id), parameter.name);
    auto* components = std::get_if<Components>(&whole);
    (components ? components->at(value.component) : std::get<double>(whole)) =
        std::clamp(number, parameter.allowed.low, parameter.allowed.high);
    edit.setParameter(id, parameter.name, whole);
}

void editValue(Canvas& canvas, const QString& id, const ShownValue& value)
{
    const Node& node = *canvas.document().graph().find(id);
    const Parameter& parameter = *value.parameter;
    const auto set = [&canvas, id, name = parameter.name,
                      title = parameter.shownName()](const Value& next, Gesture gesture) {
        change(canvas.document(), id, title, gesture,
               [&](EditBuilder& edit) { edit.setParameter(id, name, next); });
    };
    if (isScrubbed(parameter)) {
        typeNumber(canvas, node, value);
    } else if (parameter.kind == Parameter::Kind::Switch) {
        set(!std::get<bool>(valueOf(node, parameter.name)), 0);
    } else if (parameter.kind == Parameter::Kind::Choice) {
        chooseFromMenu(canvas, node, value, set);
    } else if (parameter.kind == Parameter::Kind::Mask ||
               parameter.kind == Parameter::Kind::Flags ||
               parameter.kind == Parameter::Kind::Text || parameter.kind == Parameter::Kind::Name ||
               parameter.kind == Parameter::Kind::List) {
        Field* field = makeField(parameter);
        field->setValue(valueOf(node, parameter.name));
        QObject::connect(field, &Field::edited, &canvas, set);
        popUp(canvas, field, value.box, 40);
    } else {
        emit canvas.inspectorWanted(parameter.name);
    }
}

void editLabel(Canvas& canvas, const QString& id)
{
    auto* line = new QLineEdit(canvas.document().shown().find(id)->label);
    line->setAccessibleName(Canvas::tr("label"));
    QObject::connect(line, &QLineEdit::editingFinished, &canvas, [&canvas, id, line] {
        if (line->isModified())
            change(canvas.document(), id, Canvas::tr("label"), 0,
                   [&](EditBuilder& edit) { edit.node(id).label = line->text(); });
    });
    canvas.reveal(id);
    popUp(canvas, line,
          QRectF(canvas.diagram().find(id)->rect.topLeft(),
                 QSizeF(NodeShape::width, NodeShape::headerHeight)),
          28);
}

} // namespace frisket
