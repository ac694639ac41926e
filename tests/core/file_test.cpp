#include "base/files.h"
#include "compile/compiled_graph.h"
#include "frame/flatten.h"
#include "graph/edit.h"
#include "graph/file.h"
#include "graph/layout.h"
#include "nodes/catalogue.h"
#include "support/core/reference_gl.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace frisket;
using namespace frisket::test;

namespace {

QByteArray withNodes(const QByteArray& nodes)
{
    return R"({"frisket": 1, "nodes": [)" + nodes + "]}";
}

QByteArray chainOf(int count, const QByteArray& type, const QByteArray& port)
{
    QByteArrayList nodes{R"({"id": "n0", "type": ")" + type + "\"}"};
    for (int i = 1; i < count; ++i)
        nodes << R"({"id": "n)" + QByteArray::number(i) + R"(", "type": ")" + type +
                     R"(", "inputs": {")" + port + R"(": "n)" + QByteArray::number(i - 1) + "\"}}";
    return nodes.join(',');
}

} // namespace

class FileTest : public QObject {
    Q_OBJECT

private slots:
    void aMistypedParameterNameThrows()
    {
        Graph graph = plainReflection();
        EditBuilder edit(graph);
        QVERIFY_THROWS_EXCEPTION(std::out_of_range,
                                 (void)valueOf(graph.nodes.at("floor"), "colour"));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, edit.setParameter("floor", "colour", true));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, (void)typeNamed("stencilFunk"));
    }

    void badFilesAreRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("words");
        const auto top = [](const char* name, const QByteArray& file, const QString& words) {
            QTest::newRow(name) << file << words;
        };
        const auto nodes = [&](const char* name, QByteArray text, const QString& words) {
            top(name, withNodes(text.replace('\'', '"')), words);
        };
        top("empty", "", "empty");
        top("trailing comma", "{\n\"frisket\": 1,\n\"nodes\": [],\n}", "line 4");
        top("UTF-16", QByteArray("\xFF\xFE{\0}\0", 6), "UTF-8");
        top("Latin-1", "{\"frisket\": 1, \"title\": \"caf\xE9\", \"nodes\": []}", "UTF-8");
        top("deep nesting", QByteArray(100'000, '['), "nested");
        top("other JSON", R"({"name": "x"})", "not a Frisket graph");
        top("newer", R"({"frisket": 2, "future": 1})", "format 2, which is newer");
        top("no nodes", R"({"frisket": 1})", "nodes: expected a list");
        top("unknown key", R"({"frisket": 1, "nodes": [], "camra": {}})", "\"camra\"");
        top("bits", R"({"frisket": 1, "nodes": [], "stencilBits": 4})", "8 or 0");
        top("near", R"({"frisket": 1, "nodes": [], "camera": {"near": 0}})", "camera: near");
        top("lights", R"({"frisket": 1, "nodes": [], "lights": [{},{},{},{},{},{},{},{},{}]})",
            "8 lights");
        nodes("type", "{'id': 'a', 'type': 'stencil'}", "node \"a\": unknown type \"stencil\"");
        nodes("parameter", "{'id': 'a', 'type': 'cull', 'params': {'side': 1}}",
              "parameter \"side\"");
        nodes("enum", "{'id': 'a', 'type': 'depth', 'params': {'func': 'SAME'}}",
              "func: expected one of NEVER");
        nodes("fraction", "{'id': 'a', 'type': 'stencilFunc', 'params': {'ref': 0.2}}",
              "whole number");
        nodes("wide mask", "{'id': 'a', 'type': 'stencilMask', 'params': {'mask': '0x1FFFFFFFF'}}",
              "4294967295");
        nodes("short vector", "{'id': 'a', 'type': 'scale', 'params': {'factor': [1, 2]}}",
              "3 numbers");
        nodes("huge number", "{'id': 'a', 'type': 'rotate', 'params': {'angle': 1e300}}", "within");
        nodes("repeated key", "{'id': 'a', 'type': 'cull', 'id': 'b'}", "\"id\" is given twice");
        nodes("no id", "{'type': 'cull'}", "nodes[0].id");
        nodes("repeated id", "{'id': 'a', 'type': 'cull'}, {'id': 'a', 'type': 'pass'}",
              "\"a\": this id is repeated");
        nodes("two outputs", "{'id': 'a', 'type': 'output'}, {'id': 'b', 'type': 'output'}",
              "one output");
        nodes("wire to nothing", "{'id': 'a', 'type': 'pass', 'inputs': {'state': 'ghost'}}",
              "\"ghost\"");
        nodes("unknown port", "{'id': 'a', 'type': 'cull', 'inputs': {'after': 'a'}}",
              "no input \"after\"");
        nodes("wrong kind",
              "{'id': 'm', 'type': 'mesh'}, {'id': 'a', 'type': 'pass', 'inputs': {'state': 'm'}}",
              "takes state, but \"m\" gives geometry");
        nodes("two wires",
              "{'id': 'm', 'type': 'cull'}, {'id': 'a', 'type': 'pass', 'inputs': {'state': ['m', "
              "'m']}}",
              "takes one wire");
        nodes("cycle",
              "{'id': 'a', 'type': 'cull', 'inputs': {'state': 'b'}}, {'id': 'b', 'type': 'cull', "
              "'inputs': {'state': 'a'}}",
              "cycle: a → b → a");
        nodes("too many", chainOf(50'001, "cull", "state"), "50,000 nodes");
    }

    void badFilesAreRefusedByName()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, words);
        VERIFY_CONTAINS(errorOf([&] { (void)parseGraph(file); }), words);
    }

    void otherSpellingsMeanTheSame()
    {
        const Graph typed =
            Sketch()
                .node("f", R"(stencilFunc func=gl_Equal ref="0b101" mask="0xff")")
                .node("m", "stencilMask mask=-1")
                .node(
                    "c",
                    R"(clear buffers=["GL_STENCIL_BUFFER_BIT","color"] color=[1,0,0] stencil="010")")
                .node("s", "mesh shape=Sphere texture=none")
                .graph();
        QVERIFY(typed.find("f")->params.at("func") == Value(QString("EQUAL")));
        QVERIFY(typed.find("f")->params.at("ref") == Value(5.0));
        QVERIFY(typed.find("f")->params.at("mask") == Value(255.0));
        QVERIFY(typed.find("m")->params.at("mask") == Value(4294967295.0));
        QVERIFY(typed.find("c")->params.at("buffers") == Value(QStringList{"COLOR", "STENCIL"}));
        QVERIFY(typed.find("c")->params.at("color") == Value(Components{1, 0, 0, 1}));
        QVERIFY(typed.find("c")->params.at("stencil") == Value(10.0));
        QVERIFY(typed.find("s")->params.at("shape") == Value(QString("sphere")));
        QVERIFY(typed.find("s")->params.at("texture") == Value(QString()));
    }

    void aByteOrderMarkAndCrLfChangeNothing()
    {
        QByteArray bytes = serialize(plainReflection());
        QVERIFY(parseGraph("\xEF\xBB\xBF" + bytes.replace("\n", "\r\n")) == plainReflection());
    }

    void savingKeepsEverything()
    {
        Graph odd = plainReflection();
        odd.scene.title = "\"quoted\" \\ \n Отражение 🙂";
        odd.scene.camera.eye.x = 0.1 + 0.2;
        odd.scene.stencilBits = 0;
        odd.scene.lights.clear();
        odd.nodes.at("flip").muted = true;
        QVERIFY(parseGraph(serialize(odd)) == odd);
        for (unsigned seed = 0; seed < 30; ++seed) {
            const Graph graph = ReferenceGl::random(seed, 6, true).sketch().graph();
            QVERIFY(parseGraph(serialize(graph)) == graph);
        }
    }

    void theOrderOfNodesMeansNothing()
    {
        const QByteArray a = R"({"id": "a", "type": "cull"})";
        const QByteArray b = R"({"id": "b", "type": "pass", "inputs": {"state": "a"}})";
        QCOMPARE(serialize(parseGraph(withNodes(a + ',' + b))),
                 serialize(parseGraph(withNodes(b + ',' + a))));
    }

    void anOversizedFileIsRefused()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("big.frisket"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize((32 << 20) + 1));
        VERIFY_CONTAINS(errorOf([&] { (void)loadGraph(file.fileName()); }), "32 MiB");
    }

    void aFailedWriteReplacesNothing()
    {
        const QTemporaryDir folder;
        const QString kept = folder.filePath("a");
        writeFiles({{kept, "old"}});
        VERIFY_CONTAINS(errorOf([&] {
                            writeFiles({{kept, "new"}, {folder.filePath("z/b"), "new"}});
                        }),
                        "z/b");
        QCOMPARE(readFile(kept, 1), "old");
    }

    void theLongestChainsDoNotOverflowTheStack_data()
    {
        QTest::addColumn<QByteArray>("nodes");
        QTest::addColumn<int>("steps");
        const QByteArray pass =
            R"(,{"id": "m", "type": "mesh"}, {"id": "p", "type": "pass", "inputs": )";
        QTest::newRow("state") << chainOf(49'998, "translate", "state") + pass +
                                      R"({"state": "n49997", "geometry": "m"}})"
                               << 1;
        QTest::newRow("groups") << chainOf(49'998, "group", "items") + pass +
                                       R"({"geometry": "n49997"}})"
                                << 1;
        QTest::newRow("steps") << chainOf(50'000, "clear", "after") << 50'000;
    }

    void theLongestChainsDoNotOverflowTheStack()
    {
        QFETCH(QByteArray, nodes);
        QFETCH(int, steps);
        Graph graph = parseGraph(withNodes(nodes));
        placeMissing(graph);
        const CompiledGraph compiled(graph);
        QCOMPARE(std::ssize(flatten(compiled.frame, {})), steps);
    }

    void subgraphsNestOnlySoDeep()
    {
        const auto nested = [](int depth) {
            Sketch sketch = Sketch().node("u0", "mesh");
            for (int i = 1; i <= depth; ++i)
                sketch
                    .node(QString("s%1").arg(i),
                          QString("subgraph kind=geometry result<u%1").arg(i - 1))
                    .node(QString("u%1").arg(i), QString("use subgraph=s%1").arg(i));
            return sketch.pass("p", QString("u%1").arg(depth)).graph();
        };
        QCOMPARE(compile(nested(100)).drawables.size(), 1);
        VERIFY_CONTAINS(errorOf([&] { (void)compile(nested(101)); }), "limit of 100");
    }

    void groupsThatMultiplyAreRefusedBeforeTheyExpand()
    {
        Sketch sketch;
        sketch.node("g0", "mesh");
        for (int i = 1; i <= 80; ++i)
            sketch.node(QString("g%1").arg(i), QString("group items<g%1,g%1").arg(i - 1));
        const Graph graph = sketch.pass("many", "g80").graph();
        VERIFY_CONTAINS(errorOf([&] { (void)compile(graph); }), "100,000 draws");
    }

    void theLayoutSeparatesNodesAndRunsLeftToRight()
    {
        Graph graph = loadGraph(sourcePath("tests/data/reflection.frisket"));
        placeMissing(graph);
        std::set<std::pair<double, double>> taken;
        for (const auto& [id, node] : graph.nodes) {
            QVERIFY2(taken.emplace(node.at->x(), node.at->y()).second, qPrintable(id));
            for (const auto& [port, sources] : node.inputs) {
                const QPointF from = *graph.find(sources.front().node)->at;
                QVERIFY(port == "after" ? from.y() < node.at->y() : from.x() < node.at->x());
            }
        }
    }
};

QTEST_GUILESS_MAIN(FileTest)
#include "file_test.moc"
