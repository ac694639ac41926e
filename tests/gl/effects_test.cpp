// Each effect that draws only into the window, against a ray cast of what it is meant to show.
#include "graph/effects.h"
#include "graph/file.h"
#include "nodes/catalogue.h"
#include "support/core/sketch.h"
#include "support/gl/effect_fixture.h"
#include "support/gl/main.h"

#include <glm/gtc/matrix_transform.hpp>

#include <QTest>

#include <numbers>

using namespace frisket;
using namespace frisket::test;
using glm::dvec2;
using glm::dvec3;

class EffectsTest : public QObject, EffectFixture {
    Q_OBJECT

private slots:
    void eachIsWholeAndBreaksWithoutAStencil_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : effectNames())
            QTest::newRow(qPrintable(name)) << name;
        QCOMPARE(effectNames().size(), 25);
        QCOMPARE(QDir(":/effects").entryList({"*.frisket"}).size(), 25);
    }

    void eachIsWholeAndBreaksWithoutAStencil()
    {
        QFETCH(QString, name);
        Graph graph = loadGraph(effectPath(name));
        QVERIFY(!graph.scene.title.isEmpty() && !graph.scene.description.isEmpty());
        const QImage whole = m_studio.draw(graph, size).colorImage();
        graph.scene.stencilBits = 0;
        for (auto& [id, node] : graph.nodes) {
            if (node.type == u"framebuffer" && !node.params.contains("depthStencil"))
                node.params["depthStencil"] = QString("DEPTH_COMPONENT24");
        }
        // These use no stencil, or use it to save work, or need it only from other viewpoints.
        const QStringList unbroken{"water", "shadow-map", "deferred-lights", "frosted-floor"};
        QCOMPARE(agreement(whole, m_studio.draw(graph, size).colorImage(), 12) < 0.995,
                 !unbroken.contains(name));
    }

    void theFloorReflectsOnlyOnItselfAndOnlyFromAbove()
    {
        load("floor-reflection");
        const Solid floor(m_graph, "floor");
        const Solid objects(m_graph, "objects");
        for (const double height : {4.2, -3.0}) {
            m_camera.eye.y = height;
            QVERIFY(match([&](const Ray& ray, dvec2) {
                        std::optional<Hit> glass = floor.first(ray);
                        if (!nearer(glass, objects.first(ray)))
                            return seen(objects, ray);
                        glass->color = vector("glassy");
                        return 0.4 * lit(*glass, m_lights) +
                               0.6 * (glass->front ? seen(objects, ray.bounced(glass->t, {0, 1, 0}))
                                                   : vector("clear"));
                    }) > nearlyAll);
        }
    }

    void theWallMirrorWorksOnAnyPlaneAndBehindThings()
    {
        load("wall-mirror");
        for (const auto& plane : {m_graph.nodes.at("plane").params,
                                  {{"x", 2.0}, {"y", -0.3}, {"z", 1.0}, {"w", 3.0}}}) {
            m_graph.nodes.at("plane").params = plane;
            const Solid mirror(m_graph, "mirror");
            const Solid room(m_graph, "room");
            QVERIFY(match([&](const Ray& ray, dvec2) {
                        const std::optional<Hit> glass = mirror.first(ray);
                        if (!nearer(glass, room.first(ray)))
                            return seen(room, ray);
                        return 0.2 * glass->color +
                               0.8 * seen(room, ray.bounced(glass->t, glass->normal));
                    }) > nearlyAll);
        }
    }

    void theOutlineIsEvenOnATorusAndACube()
    {
        load("outline");
        constexpr double width = 0.08;
        const Solid objects(m_graph, "objects");
        Graph grown = m_graph;
        grown.nodes.at("box").params["size"] = Components(3, vector("box", "size").x + 2 * width);
        const Solid box(grown, "box");
        const dvec3 angles = glm::radians(vector("ring", "rotation"));
        const glm::dmat3 turn(
            glm::rotate(glm::rotate(glm::dmat4(1), angles.y, {0, 1, 0}), angles.x, {1, 0, 0}));
        const double across = vector("ring", "size").x;
        std::vector<dvec3> spine;
        for (int degree = 0; degree < 360; ++degree)
            spine.push_back(vector("ring", "position") +
                            turn *
                                dvec3(std::cos(glm::radians(1.0 * degree)), 0,
                                      std::sin(glm::radians(1.0 * degree))) *
                                0.35 * across);

        int both = 0;
        int either = 0;
        forEachPixel([&](const Ray& ray, dvec2, dvec3 color, int) {
            const bool nearRing = std::ranges::any_of(spine, [&](const dvec3& point) {
                return glm::length(glm::cross(point - ray.origin, ray.direction)) <
                       0.15 * across + width;
            });
            const bool expected = (nearRing || box.first(ray)) && !objects.first(ray);
            both += expected && alike(color, vector("rimColor")) ? 1 : 0;
            either += expected || alike(color, vector("rimColor")) ? 1 : 0;
        });
        QVERIFY(both > 200 && both > 0.95 * either);
    }

    void thePlanarShadowHasOneDarknessAndStaysOnTheFloor()
    {
        load("planar-shadow");
        const Solid floor(m_graph, "floor");
        const Solid objects(m_graph, "objects");
        QVERIFY(match([&](const Ray& ray, dvec2) {
                    const std::optional<Hit> ground = floor.first(ray);
                    if (!nearer(ground, objects.first(ray)))
                        return seen(objects, ray);
                    return lit(*ground, m_lights) *
                           (objects.shades(ground->point, m_lights[0]) ? 0.45 : 1);
                }) > nearlyAll);
    }

    void zPassShadowsHoldUntilTheEyeIsInOne()
    {
        load("shadow-z-pass");
        const Solid scene(m_graph, "scene");
        const Solid casters(m_graph, "objects");
        const auto expected = [&](const Ray& ray, dvec2) {
            const std::optional<Hit> hit = scene.first(ray);
            return seen(scene, ray) * (hit && casters.shades(hit->point, m_lights[0]) ? 0.45 : 1);
        };
        QVERIFY(match(expected) > nearlyAll);
        m_camera.eye = {-1.05, 0.3, -0.5};
        m_camera.target = {2, 0, -2};
        QVERIFY(casters.shades(m_camera.eye, m_lights[0]));
        QVERIFY(match(expected) < 0.9);
    }

    void zFailShadowsHoldFromInsideOneToo()
    {
        load("shadow-z-fail");
        const Solid scene(m_graph, "scene");
        const Solid casters(m_graph, "objects");
        const auto expected = [&](const Ray& ray, dvec2) {
            const std::optional<Hit> hit = scene.first(ray);
            std::vector<Light> reaching = m_lights;
            std::erase_if(reaching, [&](const Light& light) {
                return hit && casters.shades(hit->point, light);
            });
            return hit ? lit(*hit, reaching) : vector("clear");
        };
        QVERIFY(match(expected) > nearlyAll);
        m_camera.eye = {-0.8, 0.3, -0.3};
        m_camera.target = {2, 0.2, 0.5};
        QVERIFY(casters.shades(m_camera.eye, m_lights[0]));
        QVERIFY(match(expected) > nearlyAll);
    }

    void thePortalShowsNothingBehindItsExit()
    {
        load("portal");
        const Solid here(m_graph, "here");
        const Solid there(m_graph, "there");
        const Solid opening(m_graph, "opening");
        QVERIFY(match([&](const Ray& ray, dvec2) {
                    const std::optional<Hit> door = opening.first(ray);
                    if (!nearer(door, here.first(ray)))
                        return seen(here, ray);
                    const std::optional<Hit> beyond =
                        there.first({door->point + dvec3(30, 0, 0), ray.direction});
                    return beyond ? lit(*beyond, m_lights) : door->color;
                }) > nearlyAll);
    }

    void facingMirrorsGoAsDeepAsOneNumberSays()
    {
        load("facing-mirrors");
        const Solid room(m_graph, "room");
        m_camera.target = {1.45, 2.28, -3};
        for (const int depth : {1, 2, 5, 16}) {
            m_camera.fov = 100.0 / (depth + 1); // So that the last level fills much of the picture.
            m_graph.nodes.at("level").params["count"] = static_cast<double>(depth);
            const auto expected = [&](Ray ray, dvec2) {
                for (int level = 0; level < depth; ++level) {
                    const double t = ((level % 2 == 0 ? -3 : 3) - ray.origin.z) / ray.direction.z;
                    const std::optional<Hit> thing = room.first(ray);
                    if ((thing && thing->t < t) || std::abs(ray.at(t).x) > 2.75 ||
                        std::abs(ray.at(t).y - 1.95) > 1.85)
                        break;
                    ray = ray.bounced(t, {0, 0, 1});
                }
                return seen(room, ray);
            };
            QVERIFY(match(expected) > nearlyAll);
        }
    }

    void csgAgreesWithRayCasting()
    {
        load("csg");
        const Solid cubeA(m_graph, "cubeA"), sphereA(m_graph, "sphereA"), cubeB(m_graph, "cubeB"),
            sphereB(m_graph, "sphereB");
        QVERIFY(match([&](const Ray& ray, dvec2) {
                    std::optional<Hit> best;
                    const auto consider = [&](const Solid& solid, bool front, const Solid& other,
                                              bool inside) {
                        for (Hit hit : solid.hits(ray)) {
                            hit.normal *= front ? 1 : -1;
                            if (hit.front == front && other.contains(hit.point) == inside &&
                                nearer(hit, best))
                                best = hit;
                        }
                    };
                    consider(cubeA, true, sphereA, false);
                    consider(sphereA, false, cubeA, true);
                    consider(cubeB, true, sphereB, true);
                    consider(sphereB, true, cubeB, true);
                    return best ? lit(*best, m_lights) : vector("clear");
                }) > nearlyAll);
    }

    void theCutTorusShowsTwoDiscs()
    {
        load("capped-section");
        const Solid solid(m_graph, "solid");
        const Solid cap(m_graph, "cap");
        std::array<int, 2> discs{};
        QVERIFY(match([&](const Ray& ray, dvec2) {
                    std::optional<Hit> cut = cap.first(ray);
                    if (!cut || !solid.contains(cut->point))
                        return cut ? seen(solid, {cut->point, ray.direction}) : vector("clear");
                    ++discs[cut->point.x > 0 ? 1 : 0];
                    cut->normal *= -1;
                    return lit(*cut, m_lights);
                }) > nearlyAll);
        QVERIFY(discs[0] > 100 && discs[1] > 100);
    }

    void theDecalNeverFights()
    {
        load("decal");
        const Solid props(m_graph, "props"), wall(m_graph, "wall"), star(m_graph, "star");
        const Camera start = m_camera;
        for (const double away : {1, 10, 100}) {
            m_camera = {start.target + (start.eye - start.target) * away, start.target,
                        start.fov / away, 0.1, 2000};
            // From farthest off, depth can't tell the floor from the wall.
            const double enough = away < 100 ? nearlyAll : 0.97;
            QVERIFY(match([&](const Ray& ray, dvec2) {
                        return nearer(wall.first(ray), props.first(ray))
                                   ? seen(star.first(ray) ? star : wall, ray)
                                   : seen(props, ray);
                    }) > enough);
        }
    }

    void overdrawCountsAreExact()
    {
        load("overdraw-map");
        const Solid scene(m_graph, "scene");
        QVERIFY(match([&](const Ray& ray, dvec2) {
                    const auto count = static_cast<double>(scene.hits(ray).size());
                    return count == 0 ? vector("clear")
                                      : vector("heat", "b") + (count - 1) * vector("warmer", "b");
                }) > nearlyAll);
    }

    void aPentagramsCentreDiffersByRule()
    {
        load("polygon-fill");
        const auto points = std::get<Rows>(valueOf(m_graph.nodes.at("star"), "points"));
        int twiceWound = 0;
        const auto expected = [&](const Ray&, dvec2 point) {
            const bool left = point.x < 0;
            const dvec2 local =
                point * dvec2(aspect, 1) - dvec2(vector(left ? "left" : "right", "position"));
            double angle = 0;
            for (std::size_t i = 0; i < points.size(); ++i) {
                const Components& next = points[(i + 1) % points.size()];
                const dvec2 a = dvec2(points[i][0], points[i][1]) - local;
                const dvec2 b = dvec2(next[0], next[1]) - local;
                angle += std::atan2(a.x * b.y - a.y * b.x, glm::dot(a, b));
            }
            const long winding = std::abs(std::lround(angle / (2 * std::numbers::pi)));
            twiceWound += winding == 2 ? 1 : 0;
            return vector((left ? winding % 2 : winding) == 0 ? "clear" : left ? "gold" : "blue");
        };
        QVERIFY(match(expected) > nearlyAll);
        QVERIFY(twiceWound > 100);
    }

    void nestedSiblingsStayInsideTheirParent()
    {
        load("nested-clipping");
        m_graph.nodes.at("tiles").params["color"] = Components{0, 1, 0, 1};
        QVERIFY(match([&](const Ray&, dvec2 point) {
                    const auto within = [&](dvec2 centre, double radius) {
                        return glm::length((point - centre) * dvec2(aspect, 1)) < radius;
                    };
                    if (std::abs(point.x) > 0.75 || std::abs(point.y) > 0.7)
                        return vector("clear");
                    if (within({0.52, -0.3}, 0.65))
                        return vector("tiles");
                    return vector(!within({-0.5, 0.25}, 0.7)       ? "panel"
                                  : std::abs(point.y - 0.2) < 0.15 ? "band"
                                                                   : "discA");
                }) > nearlyAll);
    }

    void eachDissolvingPixelIsFromOneScene()
    {
        load("dissolve");
        const Solid a(m_graph, "sceneA"), b(m_graph, "sceneB");
        std::vector<int> fromB;
        for (const double time : {-1.0, 0.0, 1.0}) {
            int wrong = 0;
            int marked = 0;
            forEachPixel(
                [&](const Ray& ray, dvec2, dvec3 color, int stencil) {
                    wrong += alike(color, seen(stencil == 1 ? b : a, ray)) ? 0 : 1;
                    marked += stencil;
                },
                time);
            QVERIFY(wrong < 20);
            fromB.push_back(marked);
        }
        QVERIFY(fromB[0] > fromB[1] + 3000 && fromB[1] > fromB[2] + 3000);
    }

    void theXRayTintsOnlyTheHiddenPartOnce()
    {
        load("x-ray");
        const Solid world(m_graph, "world"), figure(m_graph, "figure");
        QVERIFY(match([&](const Ray& ray, dvec2) {
                    const std::optional<Hit> body = figure.first(ray);
                    if (nearer(body, world.first(ray)))
                        return seen(figure, ray);
                    return body ? 0.7 * vector("hiddenColor") + 0.3 * seen(world, ray)
                                : seen(world, ray);
                }) > nearlyAll);
    }

    void theLensMagnifiesInsideItsDisc()
    {
        load("lens");
        const Solid scene(m_graph, "scene");
        const dvec2 centre(0.22, 0.12);
        QVERIFY(match([&](const Ray& ray, dvec2 point) {
                    const double radius = glm::length((point - centre) * dvec2(aspect, 1));
                    if (radius < 0.6)
                        return seen(scene,
                                    rayThrough(m_camera, aspect, centre + (point - centre) / 2.0));
                    return radius < 0.63 ? vector("rimDisc") : seen(scene, ray);
                }) > nearlyAll);
    }
};

DRAWING_TEST_MAIN(EffectsTest)
#include "effects_test.moc"
