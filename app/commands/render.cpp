#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"
#include "commands/command.h"
#include "gl/context.h"
#include "gl/picture.h"

namespace frisket::cli {
namespace {

int findStep(const Shot& shot, const QString& id)
{
    QStringList known;
    for (const FlatStep& step : flatten(shot.program.frame, shot.view))
        known << step.id;
    if (!known.contains(id))
        throw Error(Tr::tr("--until: no step \"%1\" runs; these do: %2")
                        .arg(id, known.mid(0, 50).join(", ")));
    return static_cast<int>(known.indexOf(id));
}

Exit run(const QString& file, const QCommandLineParser& options)
{
    const QString colorPath = required(options, "o");
    const QString stencilPath = options.value("stencil");
    if (QFileInfo(colorPath).absoluteFilePath() == QFileInfo(stencilPath).absoluteFilePath())
        throw Error(Tr::tr("-o and --stencil name the same file"));
    Input input(file);
    warnIfUnfinished(file, input.graph);
    const Shot shot = input.shot(options);
    std::optional<int> until;
    if (options.isSet("until"))
        until = findStep(shot, options.value("until"));

    const HeadlessContext context;
    Executor executor;
    const Picture picture = render(executor, shot, until);
    Files files{{colorPath, encodeImage(picture.colorImage(), colorPath)}};
    if (options.isSet("stencil"))
        files[stencilPath] = encodeImage(picture.stencilImage(), stencilPath);
    writeFiles(files);
    return Fine;
}

} // namespace

Subcommand renderCommand()
{
    return {"render",
            Tr::tr("Draws the graph's second frame into an image."),
            {{{"o", "output"}, Tr::tr("The picture: PNG, PPM or PGM."), "IMG"},
             {"stencil", Tr::tr("Also write the raw stencil values."), "IMG"},
             sizeOption(),
             timeOption(),
             {"until", Tr::tr("Stop after the step with this id."), "STEP"}},
            run};
}

} // namespace frisket::cli
