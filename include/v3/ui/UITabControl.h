#pragma once

#include "2d/CCLabel.h"
#include "ui/UIAbstractCheckButton.h"

namespace cocos2d {
namespace ui {

class Layout;

class TabHeader : public AbstractCheckButton {
public:
    enum class EventType { SELECTED, UNSELECTED };

    static TabHeader* create() { return create("", "", ""); }
    static TabHeader* create(const std::string& title, const std::string& box, const std::string& mark,
                             TextureResType type = TextureResType::LOCAL) {
        return create(title, box, "", mark, "", "", type);
    }
    static TabHeader* create(const std::string& title, const std::string& box, const std::string& pressedBox,
                             const std::string& mark, const std::string& disabledBox, const std::string& disabledMark,
                             TextureResType type = TextureResType::LOCAL);

    int getIndexInTabControl() const;
    Label* getTitleRenderer() const { return _tabLabelRender; }
    void setTitleText(const std::string& text);
    std::string getTitleText() const { return _tabLabelRender->getString(); }
    void setTitleColor(const Color4B& color) { _tabLabelRender->setTextColor(color); }
    const Color4B& getTitleColor() const { return _tabLabelRender->getTextColor(); }
    void setTitleFontSize(float size);
    float getTitleFontSize() const { return _tabLabelFontSize; }
    void setTitleFontName(const std::string& font);
    std::string getTitleFontName() const;

protected:
    TabHeader();
    ~TabHeader() override;

private:
    // These are the engine's CocosUiTabHeader.
    Label* _tabLabelRender;
    float _tabLabelFontSize;
};

// Pages of which one shows at a time. An index of -1 stands for none.
class TabControl : public Widget {
public:
    enum class Dock { TOP, LEFT, BOTTOM, RIGHT };
    enum class EventType { SELECT_CHANGED };
    typedef std::function<void(int, EventType)> ccTabControlCallback;

    static TabControl* create();

    void insertTab(int index, TabHeader* header, Layout* container);
    void removeTab(int index);
    size_t getTabCount() const;
    TabHeader* getTabHeader(int index) const;
    Layout* getTabContainer(int index) const;
    int indexOfTabHeader(const TabHeader* header) const;

    void setSelectTab(int index);
    void setSelectTab(TabHeader* header);
    int getSelectedTabIndex() const;
    void setTabChangedEventListener(const ccTabControlCallback& callback) { _tabChangedCallback = callback; }

    // Headers measure whole points.
    void setHeaderWidth(float width);
    float getHeaderWidth() const;
    void setHeaderHeight(float height);
    int getHeaderHeight() const;
    void ignoreHeadersTextureSize(bool ignore);
    bool isIgnoreHeadersTextureSize() const;
    void setHeaderSelectedZoom(float zoom);
    float getHeaderSelectedZoom() const;
    void setHeaderDockPlace(Dock dock);
    Dock getHeaderDockPlace() const;

protected:
    TabControl();
    void callListeners(int signal, int eventType) override;

    ccTabControlCallback _tabChangedCallback;
};

}  // namespace ui
}  // namespace cocos2d
