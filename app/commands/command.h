// What the commands share. Each is one file, and one row of the table in all.cpp.
#pragma once

#include "base/error.h"
#include "diagnostics/diagnostic.h"
#include "gl/executor.h"

#include <QCommandLineParser>

class QJsonDocument;
class QJsonObject;

namespace frisket::cli {

enum Exit { Fine = 0, Findings = 1, BadInput = 2 };

struct Subcommand {
    QString name;
    QString summary; ///< Empty if only Frisket itself runs it.
    QList<QCommandLineOption> options;
    /// Throws an Error for bad input.
    Exit (*run)(const QString& file, const QCommandLineParser& options);
    QStringList operands{"FILE"}; ///< The first is what `run` gets.
    bool draws = true;            ///< Then it also takes --gpu.
    bool takesRest = false;       ///< Its last operand stands for any number of them.
};

[[nodiscard]] std::vector<Subcommand> allCommands();

Subcommand renderCommand();
Subcommand stateCommand();
Subcommand explainCommand();
Subcommand compareCommand();
Subcommand checkCommand();
Subcommand exportCommand();
Subcommand verifyCommand();
Subcommand importCommand();
Subcommand captureCommand();
Subcommand changesCommand();
Subcommand assignCommand();
Subcommand gradeCommand();
Subcommand gradeWorkerCommand();
Subcommand modelWorkerCommand();
Subcommand effectsCommand();
Subcommand gpuCommand();

QCommandLineOption sizeOption();
QCommandLineOption timeOption();
QCommandLineOption jsonOption();
QCommandLineOption targetOption();
[[nodiscard]] QCommandLineOption nameOption();
QCommandLineOption forceOption();
QCommandLineOption framebufferOption();
QCommandLineOption fpsOption();
QCommandLineOption pointsOption();
[[nodiscard]] double pointsOf(const QCommandLineParser& options);

/// Throws an Error unless it is X,Y inside the size.
[[nodiscard]] QPoint parsePixel(const QString& text, QSize size);

/// --frames and --fps.
struct Motion {
    int frames;
    double fps;
};
[[nodiscard]] Motion motionOf(const QCommandLineParser& options);

/// An option's value. Throws an Error if it is missing.
[[nodiscard]] QString required(const QCommandLineParser& options, const QString& name);

/// Throws an Error that lists these files of a folder, unless there are none or --force is given.
void refuseToReplace(const QString& folder, const QStringList& files,
                     const QCommandLineParser& options);

/// Gives what `work` gives, and puts the file's name before any Error.
template <class Work>
auto namingFile(const QString& file, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(file + ": " + error.message());
    }
}

/// A graph file, compiled, with its assets read. Errors name the file.
struct Input {
    QString path;
    Graph graph;
    std::unique_ptr<CompiledGraph> compiled;
    Assets assets;

    explicit Input(const QString& file);
    /// Lets the graph's own GLSL run as it is written. Throws the first error in it.
    void requireShaders(Executor& executor) const;
    /// With --size and --time, where the command has them.
    [[nodiscard]] Shot shot(const QCommandLineParser& options);
    /// What --framebuffer names, or else the window's colour.
    [[nodiscard]] Attachment attachment(const QCommandLineParser& options) const;
};

/// Exports for --target, and keeps edited files unless --force is given.
void exportInto(const QString& folder, Input& input, const QCommandLineParser& options);

/// A finding on one line, as compilers write them.
[[nodiscard]] QString describe(const QString& file, const Diagnostic& finding);
[[nodiscard]] QJsonObject toJson(const Diagnostic& finding);
/// Says on standard error what the graph still lacks.
void warnIfUnfinished(const QString& file, const Graph& graph);

/// Writes a line to standard output. Throws an Error if it can't.
void print(const QString& text);
void print(const QJsonDocument& document);
/// Writes a line to standard error, after the program's name.
void complain(const QString& text);

} // namespace frisket::cli
