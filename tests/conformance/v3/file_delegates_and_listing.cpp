// Listing folders, working in the background, the SAX parser, lookup tables, and a FileUtils that decrypts.
#include "case3.h"

#include <algorithm>
#include <thread>

#include "platform/CCSAXParser.h"
#include "platform/linux/CCFileUtils-linux.h"

class Tracer : public SAXDelegator {
    void startElement(void*, const char* name, const char** attributes) override {
        trace("  start %s", name);
        for (; *attributes; attributes += 2) trace("    %s is '%s'", attributes[0], attributes[1]);
    }
    void endElement(void*, const char* name) override { trace("  end %s", name); }
    void textHandler(void*, const char* text, size_t length) override { trace("  text '%s' of %d", text, int(length)); }
};

class Decrypting : public FileUtilsLinux {
public:
    Decrypting() { init(); }

    Status getContents(const std::string& name, ResizableBuffer* buffer) const override {
        std::string bytes;
        ResizableBufferAdapter<std::string> adapter(&bytes);
        Status status = FileUtils::getContents(name, &adapter);
        buffer->resize(bytes.size());
        std::reverse_copy(bytes.begin(), bytes.end(), static_cast<char*>(buffer->buffer()));
        return status;
    }
};

static void show(const char* what, std::vector<std::string> found) {
    std::sort(found.begin(), found.end());
    trace("%s", what);
    for (auto& path : found) trace("  %s", path.substr(paths().output.size()).c_str());
}

void run_case() {
    fresh_scene();
    auto files = FileUtils::getInstance();
    const std::string root = paths().output + "/game/";
    files->createDirectory(root + "levels/hard");
    files->writeStringToFile("1", root + "levels/one.txt");
    files->writeStringToFile("2", root + "levels/hard/two.txt");
    files->addSearchPath(root);
    show("flat", files->listFiles("levels"));
    std::vector<std::string> all;
    files->listFilesRecursively(root + "levels", &all);
    show("recursive", all);

    bool done = false;
    files->writeStringToFile("later", root + "late.txt", [](bool written) { trace("written %d", written); });
    files->getStringFromFile(root + "late.txt", [&](std::string text) {
        trace("read '%s'", text.c_str());
        done = true;
    });
    trace("no callback comes before a frame");
    while (!done) {
        std::this_thread::yield();
        frame();
    }

    Tracer tracer;
    SAXParser parser;
    parser.setDelegator(&tracer);
    const std::string xml = "<?xml version='1.0'?><!-- c --><a id='1 &lt; 2'>\n <b/> R&D <![CDATA[<x>]]></a>";
    trace("parsed %d", parser.parse(xml.data(), xml.size()));

    ValueMap table{{"metadata", Value(ValueMap{{"version", Value(1)}})},
                   {"filenames", Value(ValueMap{{"first", Value("levels/one.txt")}})}};
    files->writeToFile(table, root + "lookup.plist");
    files->loadFilenameLookupDictionaryFromFile("lookup.plist");
    trace("an alias reads '%s'", files->getStringFromFile("first").c_str());
    trace("as boxes: version %s", static_cast<__Dictionary*>(__Dictionary::createWithContentsOfFile("lookup.plist")
                                      ->objectForKey("metadata"))->valueForKey("version")->getCString());
    std::string description = Value(ValueVector{table["metadata"], Value(0.5f)}).getDescription();
    std::replace(description.begin(), description.end(), '\n', '|');
    std::replace(description.begin(), description.end(), '\t', '.');
    trace("%s", description.c_str());

    for (std::string name : {root + "lookup.plist", paths().assets + "red.png"}) {
        std::string bytes = files->getStringFromFile(name);
        std::reverse(bytes.begin(), bytes.end());
        files->writeStringToFile(bytes, root + "secret" + files->getFileExtension(name));
    }
    files = new Decrypting;
    FileUtils::setDelegate(files);
    files->addSearchPath(root);
    trace("through a delegate: %d keys", int(files->getValueMapFromFile("secret.plist").size()));
    trace("and a sprite %.0f wide", Sprite::create("secret.png")->getContentSize().width);
}
