#pragma once

#include "publish/still.h"

namespace frisket {

/// Pictures of a graph, one after another.
struct Film {
    enum class Motion {
        Time,
        Turntable, ///< The time runs too, and the camera goes once round its target.
        BuildUp    ///< A picture after each step, whatever `frames` is.
    };

    Still still{};   ///< Its steps are worked out for each picture, from the next three.
    QString until{}; ///< A step's id or its node's. Empty for the whole frame.
    bool showsFates = false;
    QString fatesOf{}; ///< Likewise. Empty for the last step that has run.
    bool isSmooth = false;
    Motion motion = Motion::Time;
    int frames = 1;
    double fps = 30;
};

struct FilmFrame {
    int number; ///< From 0.
    int count;
    QImage image;
    std::function<Picture()> buffers; ///< Exact, even if the image is smooth.
};

/// Draws the film in the current context, until `take` returns false. Throws an Error.
void shoot(const Film& film, Preview& preview, Shot shot,
           const std::function<bool(const FilmFrame&)>& take);

} // namespace frisket
