#pragma once

#include "diagnostics/diagnostic.h"
#include "nodes/node_type.h"

#include <QColor>

#include <functional>

class QObject;

namespace frisket {

/// The colours that QPalette has no role for.
struct Theme {
    bool isLight = false;
    double scale = 1; ///< Of text and pictures: more on a projector.
    QColor canvas{0x1d1f24};
    QColor grid{0x282b32};
    QColor node{0x33373f};
    QColor field{0x484d58}; ///< Behind a value that can be edited on a node.
    QColor paper{0x3b3a2f};
    QColor titleBar{0x23252b};
    QColor outline{0x121317};
    QColor text{0xe8eaee};
    QColor dimText{0xa4aab6};
    QColor selection{0xffffff};
    QColor highlight{0x36486b};
    QColor error{0xff6b6b};
    QColor warning{0xffc247};
    QColor note{0x7db8ff};
    QColor codeComment{0x86b875};
    QColor codeCall{0x7db8ff};
    QColor codeEnum{0xf0b866};
    QColor codeNumber{0xd7a3f0};

    [[nodiscard]] bool isPresenting() const { return scale > 1; }
    [[nodiscard]] QColor of(Severity severity) const;
    /// Tells severities apart without colour.
    [[nodiscard]] static QString sign(Severity severity);
    [[nodiscard]] static QColor wire(Wire wire);
    [[nodiscard]] static QColor header(const NodeType& type);
};

[[nodiscard]] const Theme& theme();

/// Gives the application its style and palette, dark or light as the user last chose.
void applyTheme();
void chooseTheme(bool light);
void choosePresentation(bool on);
/// For a widget that has built the theme's colours into its text.
void onThemeChange(QObject* context, const std::function<void()>& refresh);

} // namespace frisket
