#include "base/files.h"
#include "base/system.h"
#include "graph/file.h"
#include "support/core/classroom.h"
#include "support/core/process.h"
#include "support/core/sketch.h"
#include "support/gl/main.h"
#include "teaching/gradebook.h"
#include "teaching/zips.h"

#include <QImage>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <filesystem>
#include <fstream>

using namespace frisket;
using namespace frisket::test;

class PlatformsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    const std::map<QString, Graph> m_answers = reflectionAnswers();

    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }
    [[nodiscard]] QString text(const QString& name) const { return readFile(path(name), 8); }
    [[nodiscard]] QByteArray answer(const QString& name) const
    {
        return serialize(m_answers.at(name));
    }

    [[nodiscard]] Run grade(const QString& input, const QStringList& more = {}) const
    {
        return test::frisket(
            QStringList{"grade", path("a.frisket"), path(input), "-o", path("out")} + more);
    }

    /// By the names of their first files: what is wrong with that, or else the student's name.
    [[nodiscard]] QMap<QString, QString> found(const QString& input) const
    {
        QMap<QString, QString> all;
        for (const auto& [student, files] : submissionsIn(path(input), {}))
            all[files.front().name] =
                files.front().fault.isEmpty() ? student.name : files.front().fault;
        return all;
    }

    /// Ana, who is 12 on the platform, has a half.
    [[nodiscard]] QString filled(const QByteArray& csv, const Student& ana,
                                 const QString& column = {}) const
    {
        writeFiles({{path("book.csv"), csv}});
        QString result;
        const QString fault = errorOf([&] {
            QStringList warnings;
            result = Gradebook(path("book.csv"), column)
                         .filled({{"f", ana, {.criteria = {{"all", 1, 0.5}}}}}, warnings);
            result += warnings.join("");
        });
        return result.isEmpty() ? fault : result;
    }

private slots:
    void init()
    {
        m_folder.emplace();
        Graph solution = plainReflection();
        solution.scene.task = Task{.isSolution = true};
        saveGraph(solution, path("a.frisket"));
    }

    void aMoodleZipGoesBackAsAWorksheetAndAZipOfFeedback()
    {
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                .encode(QString(answer("no stencil")));
        writeFiles(
            {{path("class.zip"),
              zipOf({{"Ana Muñoz_12_assignsubmission_file_/draft.frisket", answer("no clip")},
                     {"Ana Muñoz_12_assignsubmission_file_/work.zip",
                      zipOf({{"x/in.zip", zipOf({{"final", answer("other ops")}})}})},
                     {"Борис И_13_assignsubmission_file/lab.txt", utf16},
                     {"Cy_14_assignsubmission_file_lab.frisket", answer("no stencil")},
                     {"Di_15_assignsubmission_onlinetext_/onlinetext.html", "<p>sorry"},
                     {"../../Ed_16_assignsubmission_file_/../../evil.frisket",
                      answer("seen from below")}})},
             {path("sheet.csv"), "\xEF\xBB\xBFIdentifier,\"Full name\",Status,Grade,\"Maximum "
                                 "grade\",\"Last modified (grade)\"\n"
                                 "\"Participant 12\",\"Ana Muñoz\",\"Submitted, late\",,20.00,-\n"
                                 "\"Participant 15\",Di,Submitted,,20.00,-\n"
                                 "\"Participant 112\",Absent,\"No submission\",,20.00,-\n"}});
        const Run run = grade("class.zip", {"--gradebook", path("sheet.csv")});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        const QStringList rows = text("out/marks.csv").split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 6);
        VERIFY_CONTAINS(
            rows[2],
            QRegularExpression(
                R"(work.zip/x/in.zip/final,100,.*,Ana Muñoz,.*best of 2 files.*draft.frisket)"));
        VERIFY_CONTAINS(rows[3], QRegularExpression(",stencil-test,.*identical to Борис.*a copy of "
                                                    "the built-in effect floor-reflection"));
        VERIFY_CONTAINS(rows[4], QRegularExpression(",0,.*only onlinetext.html"));
        QCOMPARE(readFile(path("out/gradebook.csv"), 1),
                 readFile(path("sheet.csv"), 1)
                     .replace("late\",,", "late\",20.00,")
                     .replace("Submitted,,", "Submitted,0.00,"));
        VERIFY_CONTAINS(run.err, "The gradebook has no one line for Cy_14");

        const ZipReader feedback(readFile(path("out/feedback.zip"), 8));
        QCOMPARE(feedback.count(), 5);
        QCOMPARE(feedback.name(1), "Cy_14_assignsubmission_file_feedback.html");
        const QString page = feedback.read(1, 1 << 22);
        QCOMPARE(page, text("out/feedback/" + feedback.name(1)));
        VERIFY_CONTAINS(page, "passed; in the goal it failed the stencil test");
        QCOMPARE(page.count("<img"), 4);
        for (const QString secret : {"Борис", "Ana", "From below", "From low down", "crossing"})
            QVERIFY2(!QString(page).remove(QRegularExpression("base64,[^\"]*")).contains(secret),
                     qPrintable(secret));
        VERIFY_CONTAINS(text("out/report.html"), "<table id=marks>");
        QCOMPARE(QDir(path("")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"a.frisket", "class.zip", "out", "sheet.csv"}));
    }

    void canvasNamesTellTheStudent()
    {
        writeFiles(
            {{path("submissions.zip"), zipOf({{"ruizana_LATE_12_900_lab_1_2_x.frisket", "{}"},
                                              {"ruizana_LATE_12_901_notes.pdf", "%PDF"},
                                              {"o_neil_13_text.html", "<p>"},
                                              {"lab_1_final.frisket", "{}"}})}});
        const std::vector<Submission> all = submissionsIn(path("submissions.zip"), {});
        QCOMPARE(all.size(), 3U);
        QVERIFY(all[0].student.platform == Platform::None);
        QVERIFY(all[1].student == Student({Platform::Canvas, "13", "o_neil"}));
        QVERIFY(all[2].student == Student({Platform::Canvas, "12", "ruizana"}) &&
                all[2].files.size() == 1);
        writeFiles({{path("dated.zip"), zipOf({{"ana_2027_01_lab.frisket", "{}"},
                                               {"bo_2027_01_lab.frisket", "{}"}})}});
        QCOMPARE(found("dated.zip").values(), (QStringList{"ana", "bo"}));
    }

    void aGradebookIsFilledInItsOwnWay()
    {
        const Student ana{Platform::Canvas, "12", "ruizana"};
        const QByteArray canvas =
            "Student,ID,SIS Login ID,Section,Quiz (7),Lab 1 (8),Current Score\r\n"
            ",,,,Manual Posting,,\r\n"
            "    Points Possible,,,,10.00,\"1,500.00\",(read only)\r\n"
            "\"Ruiz, Ana\",12,ar12,A,3.00,,30\r\n"
            "\"Best, Bo\",120,bb,A,,,\r\n";
        QCOMPARE(filled(canvas, ana, "lab 1"), QString(canvas).replace("3.00,,", "3.00,750.00,"));
        QCOMPARE(filled(canvas, {Platform::None, "Ana_Ruiz", "Ana_Ruiz"}, "Quiz (7)"),
                 QString(canvas).replace("3.00", "5.00"));
        VERIFY_CONTAINS(filled(canvas, ana), "(--column): \"Quiz (7)\", \"Lab 1 (8)\"");
        VERIFY_CONTAINS(filled(canvas, {Platform::Moodle, "12", "X"}, "Quiz"), "no one line for f");
        const QByteArray lone =
            "Student;ID;Section;Lab (8)\n    Points Possible;;;15,00\nRuiz, Ana;12;A;";
        QCOMPARE(filled(lone, ana), lone + "\"7,50\"");
        const QByteArray spanish = "Identificador,Nombre,Calificación,\"Calificación "
                                   "máxima\"\nParticipante12,\"A\nna\",,\"10,00\"\n";
        QCOMPARE(filled(spanish, {Platform::Moodle, "12", "Ana"}),
                 QString(spanish).replace(",,", ",\"5,00\","));
        VERIFY_CONTAINS(filled("Identifier,Grade,Scale\nParticipant 12,,\"No\nYes\"\n", ana),
                        "worth no points");
        for (const char* points : {"1.5e1", "inf", "15,000"})
            VERIFY_CONTAINS(filled(QByteArray(lone).replace("15,00", points), ana),
                            "worth no points");
        VERIFY_CONTAINS(filled("a,b\n1,2\n", ana), "neither Moodle's");
        VERIFY_CONTAINS(filled("a,b\n1,\"2\n", ana), "never closed");
    }

    void aZipThatIsTooMuchCostsOnlyItsOwnMark()
    {
        QByteArray nested = answer("right");
        for (int depth = 0; depth < 4; ++depth)
            nested = zipOf({{depth == 0 ? "a.frisket" : "a.zip", nested}});
        Files many;
        for (int i = 0; i < 5'001; ++i)
            many[QString::number(i)] = "x";
        writeFiles({{path("class.zip"),
                     zipOf({{"class/", ""},
                            {"class/big.zip", zipOf({{"a.frisket", QByteArray(40 << 20, ' ')}})},
                            {"class/cut.zip", nested.left(90)},
                            {"class/deep.zip", nested},
                            {"class/empty/", ""},
                            {"class/essay.docx", zipOf({{"word/document.xml", "<a/>"}})},
                            {"class/fine.frisket", answer("right")},
                            {"class/many.zip", zipOf(many)}})}});
        const QMap<QString, QString> all = found("class.zip");
        QCOMPARE(all.size(), 7);
        VERIFY_CONTAINS(all["class/big.zip/a.frisket"], "32 MiB");
        VERIFY_CONTAINS(all["class/cut.zip"], "can't read the zip");
        VERIFY_CONTAINS(all["class/deep.zip"], "3 zips inside each other");
        VERIFY_CONTAINS(all["class/empty"], "no .frisket file");
        VERIFY_CONTAINS(all["class/essay.docx"], "not a Frisket graph");
        QCOMPARE(all["class/fine.frisket"], "fine");
        VERIFY_CONTAINS(all["class/many.zip"], "5,000 files");
    }

#ifdef __linux__
    void everyNameGetsARowAndAPage()
    {
        QVERIFY(QDir().mkpath(path("class")));
        for (const std::string& name : std::vector<std::string>{
                 "Mu\xF1oz.frisket", ".hidden.frisket", "no suffix", "lab.frisket (1)",
                 "two\nlines.frisket", "A.frisket", "a.frisket", std::string(250, 'x')})
            std::ofstream(path("class/").toStdString() + name) << answer("right").toStdString();
        QCOMPARE(grade("class").status, 0);
        QCOMPARE(text("out/marks.csv").count(",100,,,"), 8);
        VERIFY_CONTAINS(text("out/marks.csv"), "Muñoz.frisket,100");
        QCOMPARE(QDir(path("out/feedback")).entryList(QDir::Files).size(), 8);
        QCOMPARE(grade("class/a.frisket").status, 0);
        QCOMPARE(QDir(path("out/feedback")).entryList(QDir::Files).size(), 1);
        std::filesystem::remove_all(path("class").toStdString());
    }

    void theAutograderRunsAsGradescopeRunsIt()
    {
        QCOMPARE(test::frisket({"assign", path("a.frisket"), "-o", path("lab"), "--points", "10"})
                     .status,
                 0);
        writeFilesAndFolders({{path("grader/submission/old.frisket"), answer("nothing")},
                              {path("grader/submission/new.frisket"), answer("no lights")}});
        QCOMPARE(run("python3",
                     {"-m", "zipfile", "-e", path("lab/autograder.zip"), path("grader/source")})
                     .status,
                 0);
        const QStringList environment{"AUTOGRADER=" + path("grader"),
                                      "FRISKET_ROOT=" + path("none")};
        VERIFY_CONTAINS(run("/bin/bash", {path("grader/source/setup.sh")},
                            environment + QStringList{"PATH=" + path("none")})
                            .err,
                        "--package");
        const Run graded =
            run("bash", {path("grader/source/run_autograder")},
                environment + QStringList{"PATH=" + buildPath("") + ":/usr/bin:/bin"});
        QVERIFY2(graded.status == 0, qPrintable(graded.err));
        const QString json = text("grader/results/results.json");
        const QJsonObject results = QJsonDocument::fromJson(json.toUtf8()).object();
        QVERIFY(results["score"].toDouble() > 7 && results["score"].toDouble() < 9);
        double most = 0;
        for (const QJsonValue each : results["tests"].toArray())
            most += each["max_score"].toDouble();
        QVERIFY(std::abs(most - 10) < 0.05);
        VERIFY_CONTAINS(json, "It is lit otherwise");
        QVERIFY(!json.contains("From below"));
    }
#endif

#ifdef __linux__ // It needs Chromium, a link, and a name that Windows forbids.
    void aFolderAsPlatformsDeliverItIsMarkedWhole()
    {
        const QTemporaryDir folder;
        const auto in = [&](const QString& name) { return folder.filePath("class/" + name); };
        const std::map<QString, Graph> answers = reflectionAnswers();
        Graph hostile = answers.at("no clip");
        hostile.nodes.at("reflection").label = "</li><script>document.title = 'run'</script>";
        saveGraph(plainReflection(), folder.filePath("outside.frisket"));
        writeFilesAndFolders({{in("Ana Muñoz_123_assignsubmission_file_/lab 1/Espejo.FRISKET"),
                               "\xEF\xBB\xBF" + serialize(answers.at("other ops"))},
                              {in("Ana Muñoz_123_assignsubmission_file_/notes.txt"), "Hola"},
                              {in("=1+1, \"<b>\".frisket"), serialize(hostile)},
                              {in("Борис/work.zip"), "PK"},
                              {in("__MACOSX/a/._a.frisket"), "x"},
                              {in("cut/a.frisket.txt"), serialize(plainReflection()).left(300)},
                              {in("endless/a.frisket"), serialize(endlessGraph())},
                              {in("huge/a.frisket"), QByteArray(33 << 20, ' ')},
                              {in("index.html"), "x"},
                              {in("zoe/a.frisket"), serialize(plainReflection())}});
        QVERIFY(QFile::link(folder.filePath("outside.frisket"), in("link.frisket")));
        const Run result = test::frisket(
            {"grade", folder.filePath("outside.frisket"), in(""), "-o", folder.filePath("out")});
        QVERIFY2(result.status == 0, qPrintable(result.err));
        VERIFY_CONTAINS(result.err, "[9/9]");

        const QStringList rows = QString(readFile(folder.filePath("out/marks.csv"), 1))
                                     .split("\r\n", Qt::SkipEmptyParts);
        const QStringList starts{
            "file,score,",
            "\"'=1\\+1, \"\"<b>\"\".frisket\",[1-8]\\d[.\\d]*,,unclipped-mirror,",
            "Ana Muñoz.*Espejo.FRISKET,100,,,100",
            "cut/a.frisket.txt,0,.*line",
            "endless/a.frisket,0,.*still drawing",
            "huge/a.frisket,0,.*32 MiB",
            "index.html,0,it is not a Frisket graph",
            "link.frisket,0,.*link",
            "zoe/a.frisket,100",
            "Борис,0,.*work.zip"};
        QCOMPARE(rows.size(), starts.size());
        for (int i = 0; i < rows.size(); ++i)
            VERIFY_CONTAINS(rows[i], QRegularExpression('^' + starts[i]));

        QStringList browser{"--headless", "--disable-gpu", "--disable-background-networking",
                            "--user-data-dir=" + folder.filePath("profile"),
                            "--window-size=1200,2200"};
        if (isRoot())
            browser << "--no-sandbox";
        const QString page =
            run("chromium",
                browser + QStringList{"--dump-dom", "--screenshot=" + buildPath("report.png"),
                                      folder.filePath("out/report.html")})
                .out;
        QCOMPARE(page.count("<section"), 9);
        QVERIFY(!page.contains("<script"));
        VERIFY_CONTAINS(page, "<span>=1+1, \"&lt;b&gt;\".frisket</span>");
        VERIFY_CONTAINS(page, "<th>unclipped-mirror</th><td>1</td>");
        const QImage shown(buildPath("report.png"));
        int red = 0;
        for (int i = 0; i < shown.width() * shown.height(); ++i)
            red += shown.pixel(i % shown.width(), i / shown.width()) == qRgb(255, 48, 48) ? 1 : 0;
        QVERIFY(red > 100);
    }
#endif
};

DRAWING_TEST_MAIN(PlatformsTest)
#include "platforms_test.moc"
