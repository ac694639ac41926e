#pragma once

#include "publish/film.h"

#include <QProcess>
#include <QTemporaryDir>

namespace frisket {

/// Whether the name is that of a GIF or an MP4.
[[nodiscard]] bool isMovieFile(const QString& path);

/// Makes a GIF or an MP4, by its name, through ffmpeg. Its functions throw an Error, and the file
/// is not touched before the last frame.
class MovieWriter {
public:
    MovieWriter(const QString& path, double fps);
    ~MovieWriter();

    void add(const FilmFrame& frame);

private:
    void start(const FilmFrame& first);
    [[noreturn]] void fail();

    QString m_path;
    double m_fps;
    QTemporaryDir m_scratch;
    QString m_draft;
    QProcess m_ffmpeg;
};

} // namespace frisket
