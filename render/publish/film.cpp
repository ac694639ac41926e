#include "publish/film.h"

#include "base/tr.h"

#include <glm/gtc/matrix_transform.hpp>

namespace frisket {
namespace {

/// How many steps run up to the last with this id, or with this node.
int stepsUntil(const Preview& preview, const Frame& frame, const QString& id)
{
    const std::vector<FlatStep>& steps = preview.steps();
    if (id.isEmpty())
        return static_cast<int>(steps.size());
    QStringList known;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        const QString& instance = frame.nodes[step->step->node].instance;
        if (step->id == id || instance == id || instance.startsWith(id + '/') ||
            frame.id(step->step->node) == id)
            return static_cast<int>(steps.rend() - step);
        known.prepend(step->id);
    }
    throw Error(
        Tr::tr("--until: no step \"%1\" runs; these do: %2").arg(id, known.mid(0, 50).join(", ")));
}

Camera turned(Camera camera, double turns)
{
    const glm::dmat3 turn(glm::rotate(glm::dmat4(1), glm::radians(360 * turns), {0, 1, 0}));
    camera.eye = camera.target + turn * (camera.eye - camera.target);
    return camera;
}

} // namespace

void shoot(const Film& film, Preview& preview, Shot shot,
           const std::function<bool(const FilmFrame&)>& take)
{
    const View start = shot.view;
    const Frame& frame = shot.compiled.frame;
    const bool buildsUp = film.motion == Film::Motion::BuildUp;
    FateProbe probe(preview.executor());
    preview.draw(shot);
    const int count = buildsUp ? std::max(stepsUntil(preview, frame, film.until), 1) : film.frames;
    for (int number = 0; number < count; ++number) {
        if (number > 0 && !buildsUp) {
            shot.view.time = start.time + number / film.fps;
            if (film.motion == Film::Motion::Turntable)
                shot.view.scene.camera = turned(start.scene.camera, 1.0 * number / count);
            preview.draw(shot, true);
        }
        Still still = film.still;
        still.steps = buildsUp ? number + 1 : stepsUntil(preview, frame, film.until);
        if (film.showsFates && !preview.steps().empty())
            still.fatesOf =
                (film.fatesOf.isEmpty() || buildsUp ? still.steps
                                                    : stepsUntil(preview, frame, film.fatesOf)) -
                1;
        Smoothing smoothing;
        while (film.isSmooth && !smoothing.isDone())
            smoothing.add(still, preview, probe, shot);
        const auto buffers = [&] {
            return Picture(preview.after(shot, still.steps)[still.attachment.framebuffer],
                           still.attachment.color());
        };
        if (!take({number, count,
                   film.isSmooth ? smoothing.mean() : imageOf(still, preview, probe, shot),
                   buffers}))
            return;
    }
}

} // namespace frisket
