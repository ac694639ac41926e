#include "theme/theme.h"

#include "catalogue/catalogue.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace frisket {

namespace {

/// Fusion's empty check box is all but invisible on a dark palette.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(theme().dimText);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

} // namespace

QColor Theme::of(Severity severity) const
{
    return severity == Severity::Error ? error : severity == Severity::Warning ? warning : note;
}

QString Theme::sign(Severity severity)
{
    return severity == Severity::Error ? "✕" : severity == Severity::Warning ? "!" : "i";
}

QColor Theme::wire(Wire wire)
{
    switch (wire) {
    case Wire::Order:
        return {0xc9ced8};
    case Wire::Geometry:
        return {0x3fc9a0};
    case Wire::State:
        return {0xf0a030};
    case Wire::Number:
        return {0x6fb1ff};
    case Wire::Vector:
        return {0xc08cff};
    case Wire::Input:
        return {0x8a909c};
    }
    return {};
}

QColor Theme::header(const NodeType& type)
{
    // One for each category, in the catalogue's order.
    static const std::array<QColor, 8> colors{0x3a5da8, 0x9a5a17, 0x8a3f52, 0x63489c,
                                              0x75691f, 0x1f7560, 0x2b6a85, 0x555b68};
    static const QStringList categories = [] {
        QStringList all;
        for (const NodeType& each : catalogue())
            all << each.category;
        all.removeDuplicates();
        return all;
    }();
    return colors[categories.indexOf(type.category) % colors.size()];
}

const Theme& theme()
{
    static const Theme dark;
    return dark;
}

void applyTheme()
{
    QApplication::setStyle(new Style);
    QPalette palette(QColor(0x3a3e47), QColor(0x2a2d34));
    palette.setColor(QPalette::Base, theme().canvas);
    palette.setColor(QPalette::AlternateBase, theme().grid);
    palette.setColor(QPalette::ToolTipBase, theme().outline);
    palette.setColor(QPalette::Highlight, QColor(0x3f6bc4));
    palette.setColor(QPalette::Link, theme().note);
    palette.setColor(QPalette::PlaceholderText, theme().dimText);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, theme().text);
        palette.setColor(QPalette::Disabled, role, QColor(0x7b808b));
    }
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace frisket
