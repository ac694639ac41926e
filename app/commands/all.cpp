#include "commands/command.h"

namespace frisket::cli {

std::vector<Subcommand> allCommands()
{
    return {renderCommand(), stateCommand(),       explainCommand(), checkCommand(),
            exportCommand(), verifyCommand(),      importCommand(),  assignCommand(),
            gradeCommand(),  gradeWorkerCommand(), effectsCommand()};
}

} // namespace frisket::cli
