#pragma once

#include "editor-support/cocostudio/ActionTimeline/CCFrame.h"

namespace cocostudio {
namespace timeline {

// The keys of one property of the node that has its action tag.
class Timeline : public cocos2d::Ref {
public:
    static Timeline* create();
    Timeline();
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;
    ~Timeline() override;

    // A step passes through the events on its way, and a jump does not.
    virtual void gotoFrame(int frameIndex);
    virtual void stepToFrame(int frameIndex);

    virtual const cocos2d::Vector<Frame*>& getFrames() const;
    virtual void addFrame(Frame* frame);
    virtual void insertFrame(Frame* frame, int index);
    virtual void removeFrame(Frame* frame);

    virtual int getActionTag() const { return _actionTag; }
    virtual void setActionTag(int tag) { _actionTag = tag; }
    virtual cocos2d::Node* getNode() const;
    virtual void setNode(cocos2d::Node* node);
    virtual ActionTimeline* getActionTimeline() const;
    virtual void setActionTimeline(ActionTimeline* action);

    virtual Timeline* clone();

protected:
    friend struct cocos_rs::TimelineAccess;

    int _actionTag = 0;

private:
    std::uint64_t _engine[13];
    mutable cocos2d::Vector<Frame*> _framesCopy;
};

}  // namespace timeline
}  // namespace cocostudio
