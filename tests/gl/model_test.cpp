#include "assets/images.h"
#include "assets/model_process.h"
#include "base/files.h"
#include "support/core/gltf_square.h"
#include "support/core/process.h"
#include "support/core/samples.h"
#include "support/core/sketch.h"

#include <runtime/mipmaps.h>

#include <glm/geometric.hpp>

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <numbers>

using namespace frisket;
using namespace frisket::test;

class ModelTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_root;
    const QString m_folder = m_root.filePath("mis modelos ñ Ж/");

    template <class T>
    static QByteArray bytes(const std::vector<T>& items)
    {
        return {reinterpret_cast<const char*>(items.data()), qsizetype(items.size() * sizeof(T))};
    }

    static QByteArray image(const char* format)
    {
        QImage green(4, 2, QImage::Format_RGB32);
        green.fill(Qt::green);
        QBuffer buffer;
        green.save(&buffer, format);
        return buffer.data();
    }

    Model read(const QString& name, const QByteArray& contents, bool fit = false)
    {
        writeFiles({{m_folder + name, contents}});
        return readModel(m_folder + name, fit);
    }

    /// The sum of the triangles' areas along their normals.
    static glm::vec3 area(const Model& model)
    {
        glm::vec3 sum(0);
        for (const Piece& piece : model.pieces) {
            for (int t = 0; t < piece.mesh->triangleCount(); ++t) {
                const auto at = [&](int i) {
                    return piece.mesh->vertices[piece.mesh->indices[3 * t + i]].position;
                };
                sum += glm::cross(at(1) - at(0), at(2) - at(0)) / 2.0F;
            }
        }
        return sum;
    }

    /// With no normals. Each line of `corners` is a position, and each of `faces` a polygon.
    static QByteArray ply(const QByteArray& corners, const QByteArray& faces)
    {
        return "ply\nformat ascii 1.0\nelement vertex " + QByteArray::number(corners.count('\n')) +
               "\nproperty float x\nproperty float y\nproperty float z\nelement face " +
               QByteArray::number(faces.count('\n')) +
               "\nproperty list uchar int vertex_indices\nend_header\n" + corners + faces;
    }

    /// The side of a cone or cylinder about the z axis. Its radius is 1 at z = 0, and `top` at 1.
    static QByteArray latheObj(int sides, double top)
    {
        QString text;
        for (int i = 0; i < sides; ++i) {
            const double angle = 2 * std::numbers::pi * i / sides;
            for (const auto& [radius, z] : {std::pair(1.0, 0), std::pair(top, 1)})
                text += QString::asprintf("v %.9f %.9f %d\n", radius * std::cos(angle),
                                          radius * std::sin(angle), z);
        }
        for (int i = 0; i < sides; ++i) {
            const int next = (i + 1) % sides;
            text += QString::asprintf("f %d %d %d\n", 2 * i + 1, 2 * next + 1, 2 * next + 2);
            if (top > 0)
                text += QString::asprintf("f %d %d %d\n", 2 * i + 1, 2 * next + 2, 2 * i + 2);
        }
        return text.toLatin1();
    }

    /// Calls `check` for each corner, with its triangle's unit normal.
    template <class Check>
    static bool everyCorner(const fx::MeshData& mesh, Check check)
    {
        for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
            const auto at = [&](int corner) {
                return mesh.vertices[mesh.indices[i - i % 3 + corner]].position;
            };
            if (!check(mesh.vertices[mesh.indices[i]],
                       glm::normalize(glm::cross(at(1) - at(0), at(2) - at(0)))))
                return false;
        }
        return !mesh.indices.empty();
    }

    static bool isFlatShaded(const fx::MeshData& mesh)
    {
        return everyCorner(mesh, [](const fx::Vertex& vertex, const glm::vec3& face) {
            return glm::distance(vertex.normal, face) < 1e-5;
        });
    }

    /// A right triangle under a node that is mirrored, doubled and moved. `data` is its buffer.
    static QByteArray gltf(const QByteArray& uri, const QByteArray& picture,
                           qsizetype pictureBytes = 1)
    {
        return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
            "nodes": [{"translation": [10, 0, 0], "children": [1]}, {"scale": [-2, 2, 2], "mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
            "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0, 0.25], "baseColorTexture": {"index": 0}}}],
            "textures": [{"source": 0}], "images": [{)" +
               picture + R"(}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0,0,0], "max": [1,1,0]},
                          {"bufferView": 1, "componentType": 5126, "count": 3, "type": "VEC2"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 24},
                            {"buffer": 0, "byteOffset": 60, "byteLength": )" +
               QByteArray::number(pictureBytes) + R"(}],
            "buffers": [{)" +
               uri + R"("byteLength": )" + QByteArray::number(60 + pictureBytes) + "}]}";
    }
    const QByteArray m_triangle = bytes<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 0});

    static void checkGltf(const Model& model)
    {
        QCOMPARE(model.fault, "");
        QCOMPARE(area(model), glm::vec3(0, 0, 2));
        const std::vector<fx::Vertex>& vertices = model.pieces.at(0).mesh->vertices;
        QCOMPARE(vertices.at(1).position, glm::vec3(8, 0, 0));
        QCOMPARE(vertices.at(1).uv, glm::vec2(1, 0));            // glTF counts v from the top.
        QCOMPARE(vertices.at(1).color, glm::vec4(1, 0.5, 0, 1)); // Its alpha mode is OPAQUE.
        QCOMPARE(model.pieces.at(0).image->width, 4);
    }

private slots:
    void partsAreChosenByGroupOrMaterialAndStayWhereTheyAre()
    {
        QVERIFY(QDir().mkpath(m_folder));
        writeFiles({{m_folder + "p.mtl", "newmtl brass\nKd 1 1 0\nnewmtl steel\nKd 0 0 1\n"}});
        const Model whole = read("p.obj",
                                 "mtllib p.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 4 0 0\nv 4 1 0\n"
                                 "o Pistón uno\nusemtl brass\nf 1 2 3\no rod\nusemtl steel\nf 2 4 "
                                 "5\nusemtl brass\nf 2 5 3\n",
                                 true);
        const auto triangles = [&](const QStringList& names) {
            return partsOf(whole, names).pieces.at(0).mesh->triangleCount();
        };
        QCOMPARE(triangles({"Pistón uno"}), 1);
        QCOMPARE(triangles({"rod"}), 2);
        QCOMPARE(triangles({"brass"}), 2);
        QCOMPARE(triangles({"steel", "Pistón uno"}), 2);
        for (const Model piston = partsOf(whole, {"Pistón uno"});
             const fx::Vertex& vertex : piston.pieces[0].mesh->vertices)
            QVERIFY(vertex.position.x <= -0.25F);
        VERIFY_CONTAINS(partsOf(whole, {"rod", "Rod"}).fault,
                        "named \"Rod\"; its parts are Pistón uno, rod");
    }

    void colladaAndFbxGiveTheirNodesAsParts()
    {
        QVERIFY(QDir().mkpath(m_folder));
        const Model dae = read("pistons.dae", readFile(sourcePath("tests/data/pistons.dae"), 1));
        QCOMPARE(dae.fault, "");
        QCOMPARE(partsOf(dae, {"piston"}).pieces.at(0).mesh->triangleCount(), 2);
        QCOMPARE(partsOf(dae, {"engine"}).pieces.at(0).mesh->triangleCount(), 2);
        QCOMPARE(partsOf(dae, {"piston #2"}).pieces.at(0).mesh->vertices.at(0).position.y, 5);

        const Model fbx = read("valve.fbx", readFile(sourcePath("tests/data/valve.fbx"), 1));
        QCOMPARE(fbx.fault, "");
        QCOMPARE(partsOf(fbx, {"valve"}).pieces.at(0).mesh->vertices.at(0).position.y, 7);
    }

    void aTgaTextureIsReadFromItsBottomRow()
    {
        // 1 × 2 pixels of 24 bits, run-length coded: red, and then green.
        writeFiles({{m_folder + "a.TGA", QByteArray::fromHex("00000a000000000000000000010002001800"
                                                             "800000ff8000ff00")},
                    {m_folder + "b.tga", "no image"}});
        QVERIFY(readImage(m_folder + "a.TGA").pixels ==
                std::vector<std::uint8_t>({255, 0, 0, 255, 0, 255, 0, 255}));
        VERIFY_CONTAINS(errorOf([&] { (void)readImage(m_folder + "b.tga"); }), "not a TGA");
    }

    void initTestCase() { QVERIFY(QDir().mkpath(m_folder + "tex")); }

    void aSquareIsTheSameInEachFormat_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("contents");
        const QByteArray corners = "0 0 0\n1 0 0\n1 1 0\n0 1 0\n";
        const QByteArray obj = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n";
        QTest::newRow("quad with no normals") << "a b.obj" << obj;
        QTest::newRow("missing .mtl") << "b.OBJ"
                                      << "mtllib lost.mtl\nusemtl gone\n" + obj;
        QTest::newRow("from Windows") << "c.obj"
                                      << "\xEF\xBB\xBF" + QByteArray(obj).replace("\n", "\r\n");
        QTest::newRow("concave n-gon")
            << "d.obj"
            << QByteArray("v 0 0 0\nv 1 0 0\nv 1 1.5 0\nv 0.5 0.5 0\nv 0 1.5 0\nf 1 2 3 4 5\n");
        QTest::newRow("numbers without a leading zero")
            << "zero.obj"
            << QByteArray("v .5 0 0\nv 1.5\t.0 0\nv 1.5 1 -.0\nv .5 1. .0\nf 1 2 3 4\n");
        QTest::newRow("indented, from an old Mac")
            << "mac.obj" << QByteArray(obj).replace("\n", "\r  ");
        QTest::newRow("a continued line")
            << "long.obj" << QByteArray(obj).replace("2 3", "2\\\n 3");
        QTest::newRow("binary PLY that starts with a line feed")
            << "feed.ply"
            << "ply\nformat binary_little_endian 1.0\nelement vertex 3\nproperty float x\nproperty "
               "float y\nproperty float z\nelement face 1\nproperty list uchar int "
               "vertex_indices\nend_header\n" +
                   bytes<int>({10}) + bytes<float>({0, 0, 2, 0, 0, 0, 1, 0}) + '\3' +
                   bytes<int>({0, 1, 2});
        QTest::newRow("UTF-16") << "wide.obj"
                                << QByteArray(QStringEncoder(QStringConverter::Utf16BE,
                                                             QStringConverter::Flag::WriteBom)
                                                  .encode(QString(obj)));
        QTest::newRow("PLY") << "e.ply" << ply(corners, "4 0 1 2 3\n");
        QTest::newRow("a scan with a gap")
            << "scan.ply" << ply("nan nan nan\n" + corners, "4 1 2 3 4\n");
        QTest::newRow("loose edges") << "edges.obj" << obj + "o wire\nv 5 5 5\nl 1 5\n";
        const auto facet = [](const QByteArray& a, const QByteArray& b) {
            return "facet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex " + a + "\nvertex " + b +
                   "\nendloop\nendfacet\n";
        };
        QTest::newRow("STL with zero normals")
            << "f.stl"
            << "solid s\n" + facet("1 0 0", "1 1 0") + facet("1 1 0", "0 1 0") + "endsolid s\n";
        QTest::newRow("STL with an empty solid")
            << "empty.stl"
            << "solid none\nendsolid none\nsolid s\n" + facet("1 0 0", "1 1 0") +
                   facet("1 1 0", "0 1 0") + "endsolid s\n";
        QTest::newRow("binary STL")
            << "g.stl"
            << QByteArray(80, ' ') + bytes<int>({1}) +
                   bytes<float>({0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 1, 0}) + QByteArray(2, 0);
    }

    void aSquareIsTheSameInEachFormat()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, contents);
        const Model model = read(name, contents);
        QCOMPARE(model.fault, "");
        QCOMPARE(area(model), glm::vec3(0, 0, 1));
        for (const fx::Vertex& vertex : model.pieces.at(0).mesh->vertices)
            QCOMPARE(glm::normalize(vertex.normal), glm::vec3(0, 0, 1));
    }

    void aCubeWithoutNormalsKeepsItsEdgesThoughItsFacesShareVertices()
    {
        const Model model = read(
            "cube.ply", ply("0 0 0\n1 0 0\n1 1 0\n0 1 0\n0 0 1\n1 0 1\n1 1 1\n0 1 1\n",
                            "4 0 3 2 1\n4 4 5 6 7\n4 0 1 5 4\n4 2 3 7 6\n4 1 2 6 5\n4 0 4 7 3\n"));
        QCOMPARE(model.fault, "");
        QCOMPARE(model.pieces.at(0).mesh->vertices.size(), 24U);
        QVERIFY(isFlatShaded(*model.pieces.at(0).mesh));
    }

    void facesThatMeetAtUnder40DegreesAreSmooth()
    {
        const Model at45 = read("eight.obj", latheObj(8, 1));
        QCOMPARE(at45.pieces.at(0).mesh->vertices.size(), 32U);
        QVERIFY(isFlatShaded(*at45.pieces.at(0).mesh));

        const Model at36 = read("ten.obj", latheObj(10, 1));
        QCOMPARE(at36.pieces.at(0).mesh->vertices.size(), 20U);
        for (const fx::Vertex& vertex : at36.pieces.at(0).mesh->vertices)
            QVERIFY(glm::distance(vertex.normal, vertex.position * glm::vec3(1, 1, 0)) < 1e-5);
    }

    void aTipWhereThousandsOfFacesMeetHasNormalsNearEachFaces()
    {
        const Model cone = read("cone.obj", latheObj(5000, 0));
        QCOMPARE(cone.pieces.at(0).mesh->triangleCount(), 5000);
        QVERIFY(everyCorner(*cone.pieces.at(0).mesh,
                            [](const fx::Vertex& vertex, const glm::vec3& face) {
                                return glm::dot(vertex.normal, face) > 0.99;
                            }));
    }

    void cornersAreJoinedExceptAtASeam()
    {
        const auto vertices = [&](const QByteArray& second) {
            const QByteArray first = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\n"
                                     "vn 0 0 1\nvn 0 1 0\nf 1/1/1 2/2/1 3/3/1\n";
            return read("seam.obj", first + second).pieces.at(0).mesh->vertices.size();
        };
        QCOMPARE(vertices("f 1/1/1 3/3/1 4/2/1\n"), 4U);
        QCOMPARE(vertices("f 1/2/1 3/3/1 4/2/1\n"), 5U);
        QCOMPARE(vertices("f 1/1/2 3/3/2 4/2/2\n"), 6U);
    }

    void anObjectWithABadPositionIsNotDroppedInSilence()
    {
        const Model model = read("two.obj", "o good\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"
                                            "o bad\nv nan 0 0\nf 4 2 3\n");
        VERIFY_CONTAINS(model.fault, "not a number");
    }

    void anObjHasItsMaterialsColourAndTexture()
    {
        writeFiles({{m_folder + "m.mtl", "newmtl paint\nKd 1 0.5 0\nmap_Kd tex\\my wood.jpg\n"},
                    {m_folder + "tex/my wood.jpg", image("jpg")}});
        const Model model =
            readModel(writeSquareObj(m_folder + "m.obj", "mtllib m.mtl\nusemtl paint\n"), false);
        QCOMPARE(model.fault, "");
        QCOMPARE(model.pieces.at(0).mesh->vertices.at(0).color, glm::vec4(1, 0.5, 0, 1));
        QVERIFY(model.pieces.at(0).image->pixels.at(1) > 250);
        QVERIFY(model.files.contains(m_folder + "m.mtl") &&
                model.files.contains(m_folder + "tex/my wood.jpg"));

        QVERIFY(QFile::remove(m_folder + "tex/my wood.jpg"));
        const Model without = readModel(m_folder + "m.obj", false);
        VERIFY_CONTAINS(without.fault, "my wood.jpg");
        QCOMPARE(area(without), glm::vec3(0, 0, 1));
    }

    void gltfHasItsNodeTransformsColourAndTexture()
    {
        writeFiles({{m_folder + "my data.bin", m_triangle + ' '},
                    {m_folder + "my skin.png", image("png")}});
        checkGltf(read("a.gltf", gltf(R"("uri": "my%20data.bin", )", R"("uri": "my%20skin.png")")));
    }

    void glbHasItsTextureInside()
    {
        const auto chunk = [](QByteArray data, const QByteArray& type) {
            data += QByteArray(-data.size() & 3, ' ');
            return bytes<int>({int(data.size())}) + type + data;
        };
        const QByteArray png = image("png");
        const QByteArray body =
            chunk(gltf("", R"("bufferView": 2, "mimeType": "image/png")", png.size()), "JSON") +
            chunk(m_triangle + png, QByteArray("BIN\0", 4));
        checkGltf(read("a.glb", "glTF" + bytes<int>({2, int(body.size()) + 12}) + body));
    }

    void aFittedModelStandsOnTheOriginWithSideOne()
    {
        const Model model = read("far.obj", "v 100 50 7\nv 140 50 7\nv 100 60 7\nf 1 2 3\n", true);
        QCOMPARE(model.pieces.at(0).mesh->vertices.at(0).position, glm::vec3(-0.5, 0, 0));
        QCOMPARE(model.pieces.at(0).mesh->vertices.at(2).position, glm::vec3(-0.5, 0.25, 0));
    }

    void aBrokenFileIsNamedAndGetsAPlaceholder()
    {
        const QByteArray huge =
            "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nend_header\n";
        for (const Model& model :
             {readModel(m_folder + "bad-missing.obj", false),
              read("bad.obj", "v 0 0 0\nf 1 2 9\n and more text"), read("bad.glb", "glTF?"),
              read("bad.stl", ""), read("bad.fbx", "x"), read("bad.ply", huge),
              read("bad-cut.ply", huge.left(40)),
              read("bad-points.obj", "v 0 0 0\nv 1 1 1\nv 2 2 1\nl 1 2\n")}) {
            VERIFY_CONTAINS(model.fault, "/bad");
            QCOMPARE(model.pieces.at(0).mesh->triangleCount(), 12);
        }
    }

    void aModelComesWholeFromAnotherProcess()
    {
        const QString file = GltfSquare()
                                 .textured({}, R"("wrapT": 33071)",
                                           R"("alphaMode": "BLEND", "emissiveFactor": [1, 1, 1])")
                                 .write(m_folder + "-far.gltf");
        const Model here = readModelHere(file, true);
        const auto restore = qScopeGuard([] { setModelProgram({}); });
        setModelProgram(programPath());
        const Model far = readModel(file, true);
        QCOMPARE(far.fault, "");
        QCOMPARE(far.files, here.files);
        QCOMPARE(far.notes.size(), 1);
        QCOMPARE(bytes(far.pieces.at(0).mesh->vertices), bytes(here.pieces[0].mesh->vertices));
        QCOMPARE(far.pieces[0].mesh->indices, here.pieces[0].mesh->indices);
        QCOMPARE(far.pieces[0].image->pixels, here.pieces[0].image->pixels);
        QVERIFY(far.pieces[0].image->lookup == here.pieces[0].image->lookup &&
                far.pieces[0].blends);
    }

    void aMipmapLevelSamplesTheOneAboveAtItsCentres()
    {
        const auto reds = [](int width, int height, const std::vector<std::uint8_t>& values) {
            fx::ImageData image{width, height, {}};
            for (const std::uint8_t value : values)
                image.pixels.insert(image.pixels.end(), {value, 0, 0, 255});
            const fx::ImageData half = fx::halved(image);
            QList<int> result{half.width, half.height};
            for (std::size_t i = 0; i < half.pixels.size(); i += 4)
                result << half.pixels[i];
            return result;
        };
        QCOMPARE(reds(4, 2, {0, 40, 10, 10, 80, 120, 30, 30}), QList({2, 1, 60, 20}));
        // The centres fall at 1.25 and 3.75 of five texels.
        QCOMPARE(reds(5, 1, {0, 40, 80, 120, 160}), QList({2, 1, 30, 130}));
        QCOMPARE(reds(1, 3, {0, 40, 200}), QList({1, 1, 40}));
    }

    void tooManyTrianglesAreRefused()
    {
        const QByteArray face = "f" + QByteArray(" 1 2 3").repeated(1000) + '\n';
        VERIFY_CONTAINS(read("many.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + face.repeated(1700)).fault,
                        "5 million");
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "model_test.moc"
