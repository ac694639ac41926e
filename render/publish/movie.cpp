#include "publish/movie.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/numbers.h"
#include "base/tr.h"

#include <QStandardPaths>

namespace frisket {

bool isMovieFile(const QString& path)
{
    return QStringList{"gif", "mp4"}.contains(QFileInfo(path).suffix().toLower());
}

MovieWriter::MovieWriter(const QString& path, double fps)
    : m_path(path), m_fps(fps),
      m_draft(m_scratch.filePath("movie." + QFileInfo(path).suffix().toLower()))
{
    m_ffmpeg.setProgram(QStandardPaths::findExecutable("ffmpeg"));
    if (m_ffmpeg.program().isEmpty())
        throw Error(Tr::tr("%1: a GIF or an MP4 needs ffmpeg, which is not on PATH").arg(path));
    if (!QFileInfo(path).dir().exists())
        throw Error(Tr::tr("%1: there is no such folder").arg(QFileInfo(path).path()));
    // A GIF counts in hundredths of a second, and browsers slow down any frame shorter than two.
    if (m_draft.endsWith("gif") && fps > 50)
        throw Error(Tr::tr("%1: a GIF has at most 50 frames a second").arg(path));
}

MovieWriter::~MovieWriter()
{
    m_ffmpeg.kill();
    m_ffmpeg.waitForFinished();
}

void MovieWriter::start(const FilmFrame& first)
{
    const QSize size = first.image.size();
    const bool isGif = m_draft.endsWith("gif");
    // ffmpeg holds every frame until it has chosen the palette.
    if (isGif && 1e-6 * size.width() * size.height() * first.count > limits::gifMegapixels)
        throw Error(Tr::tr("%1: a GIF's frames have at most %2 million pixels together")
                        .arg(m_path, QString::number(limits::gifMegapixels)));
    // Players take H.264 only with half-size colour planes, and so with even sides.
    const QString encoding =
        isGif ? "-vf split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=5"
              : "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p "
                "-crf 18 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "
                "-movflags +faststart";
    m_ffmpeg.setArguments(
        QString("-v error -f rawvideo -pixel_format rgb0 -video_size %1x%2 -framerate %3 -i - %4")
            .arg(QString::number(size.width()), QString::number(size.height()), exactText(m_fps),
                 encoding)
            .split(' ')
        << m_draft);
    m_ffmpeg.start();
    if (!m_ffmpeg.waitForStarted())
        fail();
}

void MovieWriter::add(const FilmFrame& frame)
{
    if (frame.number == 0)
        start(frame);
    const QImage bytes = frame.image.convertToFormat(QImage::Format_RGBX8888);
    m_ffmpeg.write(reinterpret_cast<const char*>(bytes.constBits()), bytes.sizeInBytes());
    while (m_ffmpeg.bytesToWrite() > 0) {
        if (!m_ffmpeg.waitForBytesWritten(-1))
            fail();
    }
    if (frame.number + 1 < frame.count)
        return;
    m_ffmpeg.closeWriteChannel();
    m_ffmpeg.waitForFinished(-1);
    if (m_ffmpeg.exitStatus() != QProcess::NormalExit || m_ffmpeg.exitCode() != 0)
        fail();
    writeFiles({{m_path, readFile(m_draft, limits::movieMebibytes)}});
}

void MovieWriter::fail()
{
    m_ffmpeg.waitForFinished(2000);
    const QString said = QString::fromUtf8(m_ffmpeg.readAllStandardError()).simplified().left(500);
    throw Error(Tr::tr("%1: ffmpeg failed: %2")
                    .arg(m_path, said.isEmpty() ? m_ffmpeg.errorString() : said));
}

} // namespace frisket
