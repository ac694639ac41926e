#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"
#include "commands/command.h"
#include "gl/context.h"
#include "publish/movie.h"

#include <cstdio>

namespace frisket::cli {
namespace {

/// "spin.png" becomes "spin-0007.png".
QString numbered(QString path, int frame, int frames)
{
    const auto digits = std::max<qsizetype>(4, QString::number(frames - 1).size());
    return path.insert(path.size() - QFileInfo(path).suffix().size() - 1,
                       '-' + QString::number(frame).rightJustified(digits, '0'));
}

Film filmOf(const QCommandLineParser& options)
{
    using enum BufferView;
    const std::map<QString, BufferView> views{{"color", Color},
                                              {"colour", Color},
                                              {"stencil", Stencil},
                                              {"depth", Depth},
                                              {"overlay", StencilOverColor},
                                              {"fates", Color}};
    const QString view = options.value("view").toLower();
    if (!views.contains(view))
        throw Error(Tr::tr("--view: expected color, stencil, depth, overlay or fates, found \"%1\"")
                        .arg(options.value("view")));
    const auto [frames, fps] = motionOf(options);
    Film film{.still = {views.at(view)},
              .until = options.value("until"),
              .showsFates = view == u"fates",
              .isSmooth = options.isSet("antialias"),
              .frames = frames,
              .fps = fps};
    if (options.isSet("steps")) {
        if (options.isSet("frames") || options.isSet("turntable"))
            throw Error(Tr::tr("--steps gives a frame for each step, so it goes with neither "
                               "--frames nor --turntable"));
        film.motion = Film::Motion::BuildUp;
        film.fps = options.isSet("fps") ? fps : 1;
    } else if (options.isSet("turntable")) {
        film.motion = Film::Motion::Turntable;
        film.frames = options.isSet("frames") ? frames : 120;
    }
    return film;
}

Exit runRender(const QString& file, const QCommandLineParser& options)
{
    const QString colorPath = required(options, "o");
    const QString stencilPath = options.value("stencil");
    if (QFileInfo(colorPath).absoluteFilePath() == QFileInfo(stencilPath).absoluteFilePath())
        throw Error(Tr::tr("-o and --stencil name the same file"));
    Film film = filmOf(options);
    const bool sequence = options.isSet("frames") || film.motion != Film::Motion::Time;
    Input input(file);
    warnIfUnfinished(file, input.graph);
    const Shot shot = input.shot(options);
    film.still.attachment = input.attachment(options);
    const bool isRawDepth =
        film.still.attachment.index == depthAttachment && !film.isSmooth && !options.isSet("view");
    std::optional<MovieWriter> movie;
    if (isMovieFile(colorPath))
        movie.emplace(colorPath, film.fps);

    const HeadlessContext context;
    Preview preview;
    input.requireShaders(preview.executor());
    shoot(film, preview, shot, [&](const FilmFrame& frame) {
        const auto name = [&](const QString& path) {
            return sequence ? numbered(path, frame.number, frame.count) : path;
        };
        Files files;
        if (options.isSet("stencil"))
            files[name(stencilPath)] = encodeImage(frame.buffers().stencilImage(), stencilPath);
        if (movie)
            movie->add(frame);
        else
            files[name(colorPath)] =
                encodeImage(isRawDepth ? frame.buffers().depthImage()
                                       : frame.image.convertToFormat(QImage::Format_RGB888),
                            colorPath);
        writeFiles(files);
        if (sequence)
            std::fprintf(
                stderr, "\r%s%s",
                qUtf8Printable(Tr::tr("frame %1 of %2").arg(frame.number + 1).arg(frame.count)),
                frame.number + 1 == frame.count ? "\n" : "");
        return true;
    });
    return Fine;
}

} // namespace

Subcommand renderCommand()
{
    return {"render",
            Tr::tr("Draws the graph's second frame into an image, or many into a movie."),
            {{{"o", "output"}, Tr::tr("The picture: PNG, PPM, PGM, GIF or MP4."), "IMG"},
             {"stencil", Tr::tr("Also write the raw stencil values."), "IMG"},
             sizeOption(),
             timeOption(),
             framebufferOption(),
             {"view", Tr::tr("What to show: color, stencil, depth, overlay or fates."), "VIEW",
              "color"},
             {"antialias", Tr::tr("Smooth the edges.")},
             {"until", Tr::tr("Stop after the step with this id."), "STEP"},
             {"frames", Tr::tr("Write a sequence, as IMG-0000.png and so on."), "N", "1"},
             fpsOption(),
             {"turntable", Tr::tr("Take the camera once round, in 120 frames or in --frames.")},
             {"steps", Tr::tr("Write a frame after each step, at one a second or at --fps.")}},
            runRender};
}

} // namespace frisket::cli
