#include "widgets/uniform_field.h"

#include "base/glsl.h"
#include "widgets/number_edit.h"
#include "widgets/text_fields.h"

#include <QHBoxLayout>
#include <QSlider>
#include <QWheelEvent>

namespace frisket {
namespace {

class QuietSlider : public QSlider {
public:
    QuietSlider() : QSlider(Qt::Horizontal) { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// GLSL gives a uniform no range. A fraction gets 1, and any other size the next round number.
double reachFor(double size)
{
    if (size == 0 || (size >= 0.1 && size < 1))
        return 1;
    const double unit = std::pow(10.0, std::floor(std::log10(size)));
    return unit * (size < 2 * unit ? 2 : size < 5 * unit ? 5 : 10);
}

class SliderField : public Field {
public:
    SliderField(bool whole, Range allowed)
        : m_whole(whole), m_edit(new NumberEdit(whole, allowed, whole ? 1 : 0.1))
    {
        QHBoxLayout* row = makeRow();
        row->addWidget(m_slider, 3);
        row->addWidget(m_edit, 1);
        fit(0);
        connect(m_edit, &NumberEdit::edited, this, [this](double number, Gesture gesture) {
            fit(number);
            emit edited(number, gesture);
        });
        connect(m_slider, &QSlider::sliderPressed, this, [this] { m_gesture = newGesture(); });
        connect(m_slider, &QSlider::actionTriggered, this, [this] {
            const double number =
                QString::number(m_slider->sliderPosition() * m_reach / m_slider->maximum(), 'g', 9)
                    .toDouble();
            m_edit->setValue(number);
            emit edited(number, m_slider->isSliderDown() ? m_gesture : 0);
        });
    }

    void setValue(const Value& value) override
    {
        const double number = std::get<double>(value);
        if (number == m_edit->value())
            return;
        m_edit->setValue(number);
        fit(number);
    }

private:
    void fit(double number)
    {
        const double size = std::isfinite(number) ? std::abs(number) : 0;
        m_reach = std::max(reachFor(size), m_whole ? 10.0 : 1e-6);
        const int ticks = m_whole ? static_cast<int>(std::min(m_reach, 1000.0)) : 1000;
        m_slider->setRange(number < 0 ? -ticks : 0, ticks);
        m_slider->setSingleStep(std::max(ticks / 100, 1));
        m_slider->setPageStep(ticks / 10);
        m_slider->setValue(qRound(std::copysign(size, number) / m_reach * ticks));
    }

    bool m_whole;
    double m_reach = 1;
    QSlider* m_slider = new QuietSlider;
    NumberEdit* m_edit;
    Gesture m_gesture = 0;
};

/// Gives a field of any of the numeric kinds a flat list for its value.
class FlatField : public Field {
public:
    /// `shape` is a value of the kind that `inner` has.
    FlatField(Field* inner, Value shape) : m_inner(inner), m_shape(std::move(shape))
    {
        makeRow()->addWidget(inner);
        connect(inner, &Field::edited, this, [this](const Value& value, Gesture gesture) {
            emit edited(flattened(value), gesture);
        });
    }

    void setValue(const Value& value) override
    {
        const auto& numbers = std::get<Components>(value);
        if (auto* rows = std::get_if<Rows>(&m_shape)) {
            for (std::size_t i = 0; i < numbers.size(); ++i)
                rows->at(i / rows->front().size()).at(i % rows->front().size()) = numbers[i];
        } else if (std::holds_alternative<bool>(m_shape)) {
            m_shape = numbers.front() != 0;
        } else {
            m_shape = numbers.size() == 1 ? Value(numbers.front()) : value;
        }
        m_inner->setValue(m_shape);
    }

private:
    static Components flattened(const Value& value)
    {
        if (const auto* on = std::get_if<bool>(&value))
            return {*on ? 1.0 : 0.0};
        if (const auto* number = std::get_if<double>(&value))
            return {*number};
        if (const auto* components = std::get_if<Components>(&value))
            return *components;
        Components all;
        for (const Components& row : std::get<Rows>(value))
            all.insert(all.end(), row.begin(), row.end());
        return all;
    }

    Field* m_inner;
    Value m_shape;
};

bool isNamedAsAColor(const fx::Uniform& uniform)
{
    return uniform.kind == fx::Uniform::Kind::Float && uniform.rows >= 3 &&
           isColorName(QString::fromStdString(uniform.array));
}

Range allowedFor(fx::Uniform::Kind kind)
{
    constexpr double exact = 1 << 24; // Uniforms are held as floats.
    switch (kind) {
    case fx::Uniform::Kind::Bool:
        return {0, 1};
    case fx::Uniform::Kind::Unsigned:
        return {0, exact};
    case fx::Uniform::Kind::Int:
        return {-exact, exact};
    default:
        return {};
    }
}

Field* newUniformField(const fx::Uniform& uniform, int count)
{
    using enum Parameter::Kind;
    const bool whole = uniform.kind != fx::Uniform::Kind::Float;
    if (const int lines = count * uniform.columns; lines > 1)
        return new FlatField(makeTableField(uniform.rows, lines),
                             Rows(lines, Components(uniform.rows)));
    if (uniform.rows == 1 && uniform.kind == fx::Uniform::Kind::Bool)
        return new FlatField(makeField({{}, Switch, false, {}}), false);
    if (uniform.rows == 1)
        return new FlatField(new SliderField(whole, allowedFor(uniform.kind)), 0.0);
    const Parameter vector{{},
                           whole                      ? Integer
                           : isNamedAsAColor(uniform) ? Color
                                                      : Vector,
                           Components(uniform.rows),
                           {},
                           allowedFor(uniform.kind),
                           whole ? 1 : 0.1};
    return new FlatField(makeNumbersField(vector), vector.initial);
}

} // namespace

Field* makeUniformField(const fx::Uniform& uniform, int count)
{
    const QString name = QString::fromStdString(uniform.array);
    Field* field = newUniformField(uniform, count);
    field->setObjectName("uniform " + name);
    for (QWidget* control : field->findChildren<QWidget*>()) {
        control->setAccessibleName((name + ' ' + control->accessibleName()).trimmed());
        control->setToolTip({});
    }
    return field;
}

QString glslType(const fx::Uniform& uniform)
{
    const auto kind = static_cast<std::size_t>(uniform.kind);
    if (uniform.columns > 1)
        return uniform.rows == uniform.columns
                   ? QString("mat%1").arg(uniform.rows)
                   : QString("mat%1x%2").arg(uniform.columns).arg(uniform.rows);
    if (uniform.rows > 1)
        return std::array{"vec", "ivec", "uvec", "bvec"}.at(kind) + QString::number(uniform.rows);
    return std::array{"float", "int", "uint", "bool", "sampler"}.at(kind);
}

} // namespace frisket
