#include "commands/command.h"

#include "base/tr.h"

namespace frisket::cli {

std::vector<Subcommand> allCommands()
{
    std::vector all{renderCommand(),      stateCommand(),       explainCommand(), compareCommand(),
                    checkCommand(),       exportCommand(),      verifyCommand(),  importCommand(),
                    captureCommand(),     changesCommand(),     assignCommand(),  gradeCommand(),
                    gradeWorkerCommand(), modelWorkerCommand(), effectsCommand(), gpuCommand()};
    for (Subcommand& command : all) {
        if (command.draws)
            command.options.append(
                {"gpu", Tr::tr("What draws: software, window, or part of a renderer's name."),
                 "NAME"});
    }
    return all;
}

} // namespace frisket::cli
