#include "support/export/browser.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace frisket::test {

Browser::Browser(const QString& page, QSize size)
{
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start("sh", {"-c", R"(exec chromium "$@" 3<&0 4>&1 1>&2)", "sh", "--headless",
                           "--no-sandbox", "--remote-debugging-pipe", "--use-angle=swiftshader",
                           "--enable-unsafe-swiftshader", "--disable-background-networking",
                           "--disable-component-update", "--hide-scrollbars",
                           "--disable-smooth-scrolling", "--allow-file-access-from-files",
                           "--force-color-profile=srgb", "--user-data-dir=" + m_profile.path()});
    const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    m_session =
        call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"]
            .toString();
    call("Emulation.setDeviceMetricsOverride", {{"width", size.width()},
                                                {"height", size.height()},
                                                {"deviceScaleFactor", 1},
                                                {"mobile", false}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", true}, {"maxTouchPoints", 5}});
    call("Page.navigate", {{"url", QUrl::fromLocalFile(page).toString(QUrl::FullyEncoded)}});
    for (int tries = 0;
         !evaluate("location.protocol === 'file:' && document.readyState === 'complete'").toBool();
         ++tries) {
        if (tries == 1000)
            qFatal("the page never loaded");
    }
}

Browser::~Browser()
{
    m_process.closeWriteChannel();
    if (!m_process.waitForFinished(10'000))
        m_process.kill();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters)
{
    QJsonObject request{{"id", ++m_calls}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        request["sessionId"] = m_session;
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    for (;;) {
        while (!m_unread.contains('\0')) {
            if (!m_process.waitForReadyRead(120'000))
                qFatal("Chromium gave no answer to %s", qPrintable(method));
            m_unread += m_process.readAll();
        }
        const qsizetype end = m_unread.indexOf('\0');
        const QJsonObject reply = QJsonDocument::fromJson(m_unread.left(end)).object();
        m_unread.remove(0, end + 1);
        if (reply["id"] == m_calls)
            return reply["result"].toObject();
    }
}

QJsonValue Browser::evaluate(const QString& script)
{
    const QString frame = "await new Promise(requestAnimationFrame);";
    return call("Runtime.evaluate",
                {{"expression", "(async () => {" + frame.repeated(3) + "return " + script + "})()"},
                 {"awaitPromise", true},
                 {"returnByValue", true}})
        .value("result")["value"];
}

QImage Browser::screenshot()
{
    evaluate("0");
    return QImage::fromData(
        QByteArray::fromBase64(call("Page.captureScreenshot")["data"].toString().toLatin1()));
}

void Browser::click(QPoint at)
{
    for (const char* type : {"mousePressed", "mouseReleased"})
        call("Input.dispatchMouseEvent",
             {{"type", type}, {"x", at.x()}, {"y", at.y()}, {"button", "left"}, {"clickCount", 1}});
}

void Browser::wheel(QPoint at, int down, bool withCtrl)
{
    call("Input.dispatchMouseEvent", {{"type", "mouseWheel"},
                                      {"x", at.x()},
                                      {"y", at.y()},
                                      {"deltaX", 0},
                                      {"deltaY", down},
                                      {"modifiers", withCtrl ? 2 : 0}});
}

void Browser::press(const QString& key, int code)
{
    const QString text = key == u"Enter" ? "\r" : key.size() == 1 ? key : QString();
    for (const char* type : {"keyDown", "keyUp"})
        call("Input.dispatchKeyEvent",
             {{"type", type}, {"key", key}, {"text", text}, {"windowsVirtualKeyCode", code}});
}

void Browser::swipe(const QList<QLine>& fingers)
{
    constexpr int moves = 8;
    for (int move = 0; move <= moves; ++move) {
        QJsonArray points;
        for (const QLine& finger : fingers) {
            const QPointF at = QLineF(finger).pointAt(1.0 * move / moves);
            points << QJsonObject{{"x", at.x()}, {"y", at.y()}, {"id", points.size()}};
        }
        call("Input.dispatchTouchEvent",
             {{"type", move == 0 ? "touchStart" : "touchMove"}, {"touchPoints", points}});
    }
    // The fingers rest first, so that nothing is flung.
    evaluate("await new Promise((done) => setTimeout(done, 200))");
    call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
}

} // namespace frisket::test
