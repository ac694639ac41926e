// What differs between operating systems, but for the GL context (gl/context.h).
#pragma once

#include <QStringList>

class QProcess;

namespace frisket {

enum class System { Linux, Windows, Mac };

#if defined(Q_OS_WIN)
inline constexpr System thisSystem = System::Windows;
#elif defined(Q_OS_MACOS)
inline constexpr System thisSystem = System::Mac;
#else
inline constexpr System thisSystem = System::Linux;
#endif

/// Whether a program started from here can open a window.
[[nodiscard]] bool hasDisplay();
/// Whether QApplication will find a platform. It aborts if not.
[[nodiscard]] bool qtCanStart();
[[nodiscard]] bool isRoot();

/// From now on bytes go through standard input and output unchanged, and a terminal shows UTF-8.
void useUtf8Streams();

/// Ends a process and all that it has started, and waits for them. They get a moment to tidy up.
void endProcesses(QProcess& process);
/// Whether that process, or one that it has started, has loaded a library with this in its path.
/// Only Linux tells.
[[nodiscard]] bool hasLoaded(qint64 id, const QByteArray& library);

/// Where browsers are installed that are not on PATH.
[[nodiscard]] QStringList browserFolders();

} // namespace frisket
