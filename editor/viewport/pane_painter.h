#pragma once

#include "analysis/buffer_views.h"
#include "viewport/framing.h"

class QPainter;

namespace frisket {

/// Paints what can be seen of an image. Pixels that are large enough get borders.
void paintPane(QPainter& painter, const Framing::Pane& pane, const QImage& image, bool isSmooth);

/// Writes in each pixel what the view's buffers hold there, if the pixels are large enough.
/// Colours and depths are as they are stored, whatever `image` makes of them.
void paintValues(QPainter& painter, const Framing::Pane& pane, const QImage& image,
                 const Picture& picture, BufferView view);

/// What is written in a pixel, a value on each line.
[[nodiscard]] QString valuesAt(const Picture& picture, QPoint pixel, BufferView view);

} // namespace frisket
