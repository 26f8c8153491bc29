// What only the versions of rapidjson and Box2D that 2.x carried could do, and SQLite.
#include "Box2D/Box2D.h"
#include "CocoStudio/Json/DictionaryHelper.h"
#include "CocoStudio/Json/rapidjson/document.h"
#include "CocoStudio/Json/rapidjson/filestream.h"
#include "CocoStudio/Json/rapidjson/writer.h"
#include "case2.h"
#include "sqlite3.h"

static bool operator!=(const b2Vec2& a, const b2Vec2& b) { return a.x != b.x; }

static b2Body* addBody(b2World& world, float x, bool isSensor) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position.Set(x, 0);
    b2CircleShape circle;
    circle.m_radius = 1;
    b2Body* body = world.CreateBody(&definition);
    body->CreateFixture(&circle, 1)->SetSensor(isSensor);
    return body;
}

static void traceBox2dOf2x() {
    b2World world(b2Vec2(0, 0));
    b2Body *screen = addBody(world, 0, true), *trigger = addBody(world, 10, false);
    for (int step = 0; step < 10; ++step) world.Step(0.1f, 8, 3);
    trace("awake %d %d", screen->IsAwake(), trigger->IsAwake());
    trigger->SetTransform(b2Vec2(1, 0), 0);
    trace("placed on a sensor: %d contact, awake %d", world.GetContactCount(), trigger->IsAwake());
    trigger->SetLinearDamping(5);
    trigger->SetLinearVelocity(b2Vec2(1, 0));
    world.Step(0.1f, 8, 3);
    trace("touching %d, damped to %.2f", world.GetContactList()->IsTouching(), trigger->GetLinearVelocity().x);

    const b2Vec2 corners[] = {b2Vec2(0, 0), b2Vec2(0.03f, 0), b2Vec2(0, 0.03f)};
    b2PolygonShape speck;
    speck.Set(corners, 3);
    trace("a speck has %d corners, the second at %.2f", speck.GetVertexCount(), speck.GetVertex(1).x);
}

static void traceDictionaryHelper(const rapidjson::Value& save) {
    CCDictionary* level = CCDictionary::create();
    level->setObject(CCString::create("2.5"), "speed");
    level->setObject(CCArray::create(), "waves");
    trace("DICTOOL: gold %d, gems %d, speed %.1f, waves as a number %d and as a list %d",
          DICTOOL->getIntValue_json(save, "gold"), DICTOOL->getIntValue_json(save, "gems", -1),
          DICTOOL->getFloatValue(level, "speed"), DICTOOL->getIntValue(level, "waves"),
          DICTOOL->getArrayValue(level, "waves") != nullptr);
}

void run_case() {
    traceBox2dOf2x();

    rapidjson::Document save;
    save.Parse<0>("{\"gold\": 7}");
    trace("a missing member is null %d", save["gems"].IsNull());
    traceDictionaryHelper(save);
    const char* name = "Ann";
    save.AddMember("name", name, save.GetAllocator());
    trace("members %d", int(save.MemberonEnd() - save.MemberonBegin()));

    FILE* file = tmpfile();
    rapidjson::FileStream stream(file);
    rapidjson::Writer<rapidjson::FileStream> writer(stream);
    save.Accept(writer);
    rewind(file);
    rapidjson::Document again;
    again.ParseStream<0>(stream);
    trace("read back %d %s", again["gold"].GetInt(), again["name"].GetString());
    fclose(file);

    tinyxml2::XMLDocument document;
    document.Parse(string("<a b='7'/>").c_str());
    trace("cocos2d.h brings tinyxml2 %d", document.RootElement()->IntAttribute("b"));

    b2PolygonShape box;
    box.SetAsBox(1, 1);
    trace("corners %d, the game's own operator %d", box.m_vertexCount, b2Vec2(1, 2) != b2Vec2(1, 3));

    sqlite3* database;
    sqlite3_stmt* query;
    sqlite3_open(":memory:", &database);
    sqlite3_prepare_v2(database, "SELECT 6 * 7", -1, &query, NULL);
    sqlite3_step(query);
    trace("selected %d", sqlite3_column_int(query, 0));
    sqlite3_finalize(query);
    sqlite3_close(database);
}
